import type { DamageType, Pack, PackEntry } from "@sumula/domain";

export interface ModifierDraft {
  on: string;
  amount: number | undefined;
  /** A filter of rolls, or nothing for all. */
  roll: string;
  /** A trait or a tag that the foe must have. */
  foe: string;
}

/** What the form of a new entry holds. Each kind reads only its own fields. */
export interface EntryDraft {
  kind: "trait" | "attack" | "resisted" | "condition" | "potion";
  name: string;
  about: string;
  points?: number;
  modifiers: ModifierDraft[];
  pm: string;
  schools: string;
  fa: string;
  damageType?: DamageType;
  test?: number;
  condition: string;
  rounds?: number;
  lossEachRound?: number;
  helpless: boolean;
  losesTurn: boolean;
  lasting: boolean;
  amount: string;
  pool: "PV" | "PM";
}

export const blankModifier: ModifierDraft = { on: "FA", amount: 1, roll: "", foe: "" };

export const blankDraft: EntryDraft = {
  kind: "trait",
  name: "",
  about: "",
  modifiers: [blankModifier],
  pm: "2",
  schools: "",
  fa: "H+2d",
  condition: "",
  helpless: false,
  losesTurn: false,
  lasting: false,
  amount: "5",
  pool: "PV",
};

const plus = (what: string, amount = 0) => what + (amount > 0 ? `+${amount}` : amount || "");

function modifiersOf({ modifiers: drafts }: EntryDraft): PackEntry {
  const modifiers = drafts.flatMap(({ on, amount, roll, foe }) =>
    amount ? { change: plus(on, amount), ...(roll && { roll }), ...(foe.trim() && { foe: foe.trim() }) } : [],
  );
  return modifiers.length > 0 ? { modifiers } : {};
}

/** The sections of a pack that has only this entry. The server checks its formulas and names. */
export function sectionsOf(draft: EntryDraft): Omit<Pack, "name"> {
  const { points, damageType, test, condition, rounds, lossEachRound, helpless, losesTurn, lasting, pool } = draft;
  const [about, schools, pm] = [draft.about.trim(), draft.schools.trim(), draft.pm.trim()];
  const named = <T>(entry: T) => ({ [draft.name.trim()]: { ...(about && { about }), ...entry } });
  const spell = (steps: PackEntry["do"]) => ({ spells: named({ pm, ...(schools && { schools }), do: steps }) });
  switch (draft.kind) {
    case "trait":
      return { traits: named({ points, ...modifiersOf(draft) }) };
    case "attack":
      return spell([{ attack: draft.fa.trim(), ...(damageType && { types: [damageType] }) }]);
    case "resisted":
      return spell([{ test: plus("R", test) }, { condition, rounds }]);
    case "condition":
      return {
        conditions: named({
          ...modifiersOf(draft),
          ...(lossEachRound && { triggers: { turnStarts: [{ lose: `${lossEachRound} PV` }] } }),
          ...(helpless && { helpless }),
          ...(losesTurn && { losesTurn }),
          ...(lasting && { duration: "lasting" as const }),
        }),
      };
    case "potion":
      return { items: named({ do: [{ [pool === "PV" ? "heal" : "gain"]: `${draft.amount.trim()} ${pool}` }] }) };
  }
}
