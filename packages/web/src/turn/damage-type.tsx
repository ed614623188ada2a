import { type DamageType, damageTypes } from "@sumula/domain";
import { damageNames } from "@sumula/wording";
import { type Field, Select } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";

type Props = Omit<Field<DamageType | undefined>, "label"> & { usual: string };

/** `usual` is the label of the option that chooses no type. */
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
