import type { Bilingual, DamageType } from "@sumula/domain";
import { Select } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";

const names: Record<DamageType, Bilingual> = {
  corte: { pt: "corte", en: "slashing" },
  eletrico: { pt: "elétrico", en: "electric" },
  esmagamento: { pt: "esmagamento", en: "crushing" },
  fogo: { pt: "fogo", en: "fire" },
  frio: { pt: "frio", en: "cold" },
  magia: { pt: "magia", en: "magic" },
  perfuracao: { pt: "perfuração", en: "piercing" },
  quimico: { pt: "químico", en: "chemical" },
  sonico: { pt: "sônico", en: "sonic" },
};

interface Props {
  /** What the damage is when no type is chosen. */
  usual: string;
  value: DamageType | undefined;
  onChange(value: DamageType | undefined): void;
}

export function DamageTypeField({ usual, value, onChange }: Props) {
  const { lang, say } = useWords();
  const types = Object.entries(names).map(([type, name]) => [type as DamageType, name[lang]] as const);
  return (
    <Select<DamageType | undefined>
      label={say("Tipo de dano", "Damage type")}
      value={value}
      onChange={onChange}
      among={[[undefined, usual], ...types]}
    />
  );
}
