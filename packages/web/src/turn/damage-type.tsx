import { type DamageType, damageTypes } from "@sumula/domain";
import { damageNames } from "@sumula/wording";
import { Select } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";

interface Props {
  /** This is the label of the option that chooses no type. */
  usual: string;
  value: DamageType | undefined;
  onChange(value: DamageType | undefined): void;
}

export function DamageTypeField({ usual, value, onChange }: Props) {
  const types = damageTypes.map((type) => [type, damageNames[type][lang]] as const);
  return (
    <Select<DamageType | undefined>
      label={say("Tipo de dano", "Damage type")}
      value={value}
      onChange={onChange}
      options={[[undefined, usual], ...types]}
    />
  );
}
