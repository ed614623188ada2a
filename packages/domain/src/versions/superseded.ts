import type { Entry } from "../engine/types.ts";
import { stem } from "../model/names.ts";

/** An entry as it was up to a version of the rules, after which it was changed. */
export interface Superseded {
  id: string;
  until: number;
  entry: Entry;
}

/**
 * Before an entry in content/ is changed, its released form is copied here, oldest first. Only old actions are decided
 * with these, when a ruling reaches them or `verify` checks them.
 */
export const superseded: Superseded[] = [
  {
    id: "sentidos-especiais",
    until: 1,
    entry: {
      kind: "trait",
      name: { pt: "Sentidos Especiais", en: "Special Senses" },
      read(details) {
        const senses = {
          "audicao-agucada": ["Audição Aguçada", "Keen Hearing"],
          radar: ["Radar"],
          "ver-o-invisivel": ["Ver o Invisível", "See Invisible"],
        };
        const written = ` ${stem(details.join(" "))} `;
        const options = Object.entries(senses).flatMap(([id, names]) =>
          names.some((name) => written.includes(` ${stem(name)} `)) ? [id] : [],
        );
        return options.length > 0 ? { options } : undefined;
      },
    },
  },
  {
    id: "resistencia-a-magia",
    until: 1,
    entry: {
      kind: "trait",
      name: { pt: "Resistência à Magia", en: "Magic Resistance" },
      always: { changes: (_, { kind }) => (kind === "resist" ? [{ on: "test", add: 2 }] : []) },
    },
  },
];
