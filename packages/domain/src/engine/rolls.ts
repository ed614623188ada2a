import type { Character } from "../model/state.ts";
import type { Term } from "../model/value-schemas.ts";
import type { Difficulty, Stat } from "../model/vocabulary.ts";
import type { RollRequest } from "./action-input.ts";
import { trigger } from "./effects.ts";
import { changesFor, flatTerms, foeTerm, statTerms, sum, totalOf } from "./modifiers.ts";
import { isImmune } from "./owned-entries.ts";
import { isTrained } from "./skills.ts";
import type { ActionRun, Attack, GameContext, Situation, SourcedChange } from "./types.ts";

export interface Rolled {
  total: number;
  critical: boolean;
}

/** Rolls for a total. `criticalFrom` is the lowest face that is a critical, on a roll of one die that can have one. */
export function roll(
  run: ActionRun,
  request: RollRequest,
  terms: (critical: boolean) => Term[],
  criticalFrom?: number,
): Rolled {
  const { purpose, count } = request;
  const by = request.by?.id ?? null;
  if (count === 0) return waive(run, request, terms(false));
  const { roll: number, faces, secret } = run.die(request);
  const critical = count === 1 && criticalFrom !== undefined && sum(faces) >= criticalFrom;
  const parts = terms(critical);
  const total = sum(faces) + totalOf(parts);
  run.emit({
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

export const rollPlain = (run: ActionRun, request: RollRequest, terms: Term[] = []): number =>
  roll(run, request, () => terms).total;

function waive(run: ActionRun, { by, purpose }: RollRequest, terms: Term[]): Rolled {
  const total = totalOf(terms);
  if (by?.owner === "gm") run.secret = true;
  run.emit({ type: "RollWaived", by: by?.id ?? null, purpose, terms, total });
  return { total, critical: false };
}

interface Test {
  step: string;
  by: Character;
  purpose: "test" | "dodge";
  skill?: string;
  label?: string;
}

/** A test: roll the target or under on 1d, and never a 6. A target below 1 cannot be met, so it takes no die. */
export function test(run: ActionRun, { step, by, purpose, skill, label }: Test, terms: Term[]): boolean {
  const target = totalOf(terms);
  const fields = { by: by.id, purpose, ...(skill && { skill }), ...(label && { label }), terms, target };
  const passes = terms.some((term) => term.passes);
  if (purpose === "test") trigger(run, by, "tests");
  if (passes || target <= 0) {
    run.emit({ type: "RollWaived", ...fields, success: passes });
    return passes;
  }
  const { roll: number, faces, secret } = run.die({ step, by, purpose, count: 1 });
  const total = sum(faces);
  const success = total <= target && total < 6;
  run.emit({ type: "RollMade", roll: number, ...fields, faces, total, success, ...(secret && { secret }) });
  return success;
}

export const extra = (source: string, value: number | undefined): Term[] => (value ? [{ source, value }] : []);

function targetTerms(
  context: GameContext,
  who: Character,
  stat: Stat,
  situation: Situation,
  more: SourcedChange[] = [],
) {
  const changes = [...changesFor(context, who, { ...situation, stat }), ...more];
  const passing = changes.flatMap(({ on, source }) =>
    on === "pass" ? { source, value: 0, passes: true as const } : [],
  );
  return [...statTerms(who, stat, changes), ...flatTerms("test", changes), ...passing];
}

export function testStat(
  run: ActionRun,
  step: string,
  by: Character,
  stat: Stat,
  more: Term[] = [],
  situation: Situation = { kind: "test" },
): boolean {
  const terms = [...targetTerms(run, by, stat, situation), ...more];
  return test(run, { step, by, purpose: "test", label: situation.against }, terms);
}

/** Says that a character is immune to what was aimed at it. */
export function showImmune(run: ActionRun, { id: by }: Character): true {
  run.emit({ type: "RollWaived", by, purpose: "test", terms: [{ source: "immune", value: 0 }], success: true });
  return true;
}

/** An R test against a foe's spell or trait. One who is immune to it makes none. */
export const resists = (run: ActionRun, step: string, by: Character, foe: Character, more: Term[] = []): boolean =>
  isImmune(run, by) ? showImmune(run, by) : testStat(run, step, by, "R", more, { kind: "resist", foe });

export const dodgeTerms = (context: GameContext, who: Character, foe: Character, attack?: Attack): Term[] => [
  ...targetTerms(context, who, "H", { kind: "dodge", foe, attack }, attack?.onDodge),
  foeTerm(context, foe, -1),
];

const skillTests = {
  trained: { easy: true, normal: 1, hard: -2 },
  untrained: { easy: -1, normal: -3, hard: false },
} satisfies Record<string, Record<Difficulty, number | boolean>>;

export function testSkill(
  run: ActionRun,
  { step, by, skill }: { step: string; by: Character; skill: string },
  difficulty: Difficulty,
  more: Term[] = [],
): boolean {
  const training = isTrained(run, by, skill) ? "trained" : "untrained";
  const rule = skillTests[training][difficulty];
  const source = `${training}-${difficulty}`;
  if (typeof rule === "boolean") {
    run.emit({ type: "RollWaived", by: by.id, purpose: "test", skill, terms: [{ source, value: 0 }], success: rule });
    return rule;
  }
  const terms = [...targetTerms(run, by, "H", { kind: "skill", skill }), { source, value: rule }, ...more];
  return test(run, { step, by, purpose: "test", skill }, terms);
}
