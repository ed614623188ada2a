import type { DamageType } from "@sumula/domain";
import { damageNames } from "@sumula/wording";
import { Select } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";

interface Props {
  /** What the damage is when no type is chosen. */
  usual: string;
  value: DamageType | undefined;
  onChange(value: DamageType | undefined): void;
}

export function DamageTypeField({ usual, value, onChange }: Props) {
  const { lang, say } = useWords();
  const types = Object.entries(damageNames).map(([type, name]) => [type as DamageType, name[lang]] as const);
  return (
    <Select<DamageType | undefined>
      label={say("Tipo de dano", "Damage type")}
      value={value}
      onChange={onChange}
      among={[[undefined, usual], ...types]}
    />
  );
}
