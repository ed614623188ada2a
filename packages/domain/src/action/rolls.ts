import type { Stat } from "../adventure/sheet.ts";
import { isTrained } from "../adventure/skills.ts";
import type { Character } from "../table.ts";
import type { Difficulty, Term } from "../vocabulary.ts";
import type { Act, Call } from "./act.ts";
import { changesFor, flatTerms, foeTerm, statTerms, sum, totalOf } from "./arithmetic.ts";
import type { Scene, Situation, SourcedChange } from "./rulebook.ts";

export interface Rolled {
  total: number;
  critical: boolean;
}

/** Rolls for a total. `criticalFrom` is the lowest face that is a critical, on a roll of one die that can have one. */
export function roll(act: Act, call: Call, terms: (critical: boolean) => Term[], criticalFrom?: number): Rolled {
  const { purpose, count } = call;
  const by = call.by?.id ?? null;
  if (count === 0) return waive(act, call, terms(false));
  const { roll: number, faces, secret } = act.die(call);
  const critical = count === 1 && criticalFrom !== undefined && sum(faces) >= criticalFrom;
  const parts = terms(critical);
  const total = sum(faces) + totalOf(parts);
  act.emit({
    type: "RollMade",
    roll: number,
    by,
    purpose,
    faces,
    terms: parts,
    total,
    ...(critical && { critical }),
    ...(secret && { secret }),
  });
  return { total, critical };
}

export const rollPlain = (act: Act, call: Call, terms: Term[] = []): number => roll(act, call, () => terms).total;

function waive(act: Act, { by, purpose }: Call, terms: Term[]): Rolled {
  const total = totalOf(terms);
  if (by?.owner === "gm") act.secret = true;
  act.emit({ type: "RollWaived", by: by?.id ?? null, purpose, terms, total });
  return { total, critical: false };
}

interface Test {
  step: string;
  by: Character;
  purpose: "test" | "dodge";
  skill?: string;
}

/** A test: roll the target or under on 1d, and never a 6. A target below 1 cannot be met, so it takes no die. */
export function test(act: Act, { step, by, purpose, skill }: Test, terms: Term[]): boolean {
  const target = totalOf(terms);
  const reading = { by: by.id, purpose, ...(skill && { skill }), terms, target };
  if (target <= 0) {
    act.emit({ type: "RollWaived", ...reading, success: false });
    return false;
  }
  const { roll: number, faces, secret } = act.die({ step, by, purpose, count: 1 });
  const total = sum(faces);
  const success = total <= target && total < 6;
  act.emit({ type: "RollMade", roll: number, ...reading, faces, total, success, ...(secret && { secret }) });
  return success;
}

export const extra = (source: string, value: number | undefined): Term[] => (value ? [{ source, value }] : []);

function targetTerms(scene: Scene, who: Character, stat: Stat, situation: Situation, more: SourcedChange[] = []) {
  const changes = [...changesFor(scene, who, situation), ...more];
  return [...statTerms(who, stat, changes), ...flatTerms("test", changes)];
}

export const testStat = (act: Act, step: string, by: Character, stat: Stat, more: Term[] = []): boolean =>
  test(act, { step, by, purpose: "test" }, [...targetTerms(act, by, stat, { kind: "test" }), ...more]);

/** An R test against a foe's spell or trait. */
export const resists = (act: Act, step: string, by: Character, foe: Character, more: Term[] = []): boolean =>
  test(act, { step, by, purpose: "test" }, [...targetTerms(act, by, "R", { kind: "resist", foe }), ...more]);

export const dodgeTerms = (scene: Scene, who: Character, foe: Character, more: SourcedChange[] = []): Term[] => [
  ...targetTerms(scene, who, "H", { kind: "dodge", foe }, more),
  foeTerm(scene, foe, -1),
];

const skillTests = {
  trained: { easy: true, normal: 1, hard: -2 },
  untrained: { easy: -1, normal: -3, hard: false },
} satisfies Record<string, Record<Difficulty, number | boolean>>;

export function testSkill(
  act: Act,
  { step, by, skill }: { step: string; by: Character; skill: string },
  difficulty: Difficulty,
  more: Term[] = [],
): boolean {
  const training = isTrained(by, skill) ? "trained" : "untrained";
  const rule = skillTests[training][difficulty];
  const source = `${training}-${difficulty}`;
  if (typeof rule === "boolean") {
    act.emit({ type: "RollWaived", by: by.id, purpose: "test", skill, terms: [{ source, value: 0 }], success: rule });
    return rule;
  }
  const terms = [...targetTerms(act, by, "H", { kind: "skill", skill }), { source, value: rule }, ...more];
  return test(act, { step, by, purpose: "test", skill }, terms);
}
