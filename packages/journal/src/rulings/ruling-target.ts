import { type CommandOf, type EventOf, type GameState, type Ruling, refuse } from "@sumula/domain";
import type { CommandContext } from "../commands/command-context.ts";
import type { Die } from "../event-store/commit.ts";
import { type ActionRecord, rewrite } from "./action-record.ts";

type Made = Omit<EventOf<"RulingMade">, "type" | "actions">;

/** What a ruling concerns, and how it changes that once it is known to be allowed. */
interface RulingTarget {
  made: Made;
  /** The action to go back to. */
  target?: ActionRecord;
  dropped?: number[];
  apply?(recordOnly: boolean): { made?: Partial<Made>; dice?: Die[] } | undefined;
}

async function actionNumbered({ ledger, history }: CommandContext, action: number): Promise<ActionRecord> {
  if (action > ledger.actions) refuse({ code: "no-such-action", action, last: ledger.actions });
  return history.record(action);
}

const requireStanding = (record: ActionRecord) =>
  record.struck ? refuse({ code: "struck-out", action: record.action }) : record;

export async function rollNumbered({ ledger, history }: CommandContext, roll: number) {
  if (roll > ledger.rolls) refuse({ code: "no-such-roll", roll, last: ledger.rolls });
  const target = requireStanding(await history.recordOfRoll(roll));
  const [step, die] = [...target.dice].find(([, thrown]) => thrown.roll === roll) ?? [];
  return step && die ? { target, step, die } : refuse({ code: "no-such-roll", roll, last: ledger.rolls });
}

/** Whether the reason for a ruling on this action could give away something that players were not shown. */
function isHidden({ characters }: GameState, { declaration, dice }: ActionRecord): boolean {
  if (
    [...dice.values()].some(({ secret }) => secret) ||
    declaration.type.startsWith("Define") ||
    declaration.type === "InstallPack"
  )
    return true;
  if (declaration.type === "AddCharacters") return declaration.owner === "gm";
  const about = ["character" in declaration && declaration.character, "others" in declaration && declaration.others];
  return about.flat().some((id) => id && characters[id]?.owner !== "player");
}

const onAction = (
  context: CommandContext,
  ruling: Made["ruling"],
  target: ActionRecord,
  change: () => void,
): RulingTarget => ({
  made: { ruling, ...(isHidden(context.game, target) && { secret: true }) },
  target,
  apply: (recordOnly) => void (recordOnly || change()),
});

const strikeOut = (context: CommandContext, ruling: Made["ruling"], target: ActionRecord) =>
  onAction(context, ruling, target, () => Object.assign(target, { struck: true }));

async function onRoll(context: CommandContext, command: CommandOf<"CorrectRoll" | "Reroll">): Promise<RulingTarget> {
  const { roll } = command;
  const { target, step, die } = await rollNumbered(context, roll);
  const count = die.faces.length;
  const secret = die.secret && { secret: die.secret };
  if (command.type === "Reroll" && context.diceSource.physical) refuse({ code: "reroll-physical" });
  if (command.type === "CorrectRoll" && command.faces.length !== count) {
    refuse({ code: "wrong-correction", roll, wanted: count, given: command.faces.length });
  }
  return {
    made: { ruling: command.type === "Reroll" ? "reroll" : "correct", roll, from: die.faces, ...secret },
    target,
    apply(recordOnly) {
      const thrown =
        command.type === "CorrectRoll"
          ? ({ faces: command.faces, source: "table" } as const)
          : context.diceSource.draw({ roll, count }, die.secret === true);
      if (!thrown) return undefined;
      const made = { faces: thrown.faces };
      if (recordOnly) return { made, dice: thrown.source === "program" ? [{ ...thrown, ...secret }] : [] };
      target.dice.set(step, { ...die, faces: thrown.faces });
      return { made, dice: [{ roll, action: target.action, step, ...thrown, ...secret }] };
    },
  };
}

export async function targetOf(context: CommandContext, command: Ruling): Promise<RulingTarget> {
  const { held } = context.ledger;
  switch (command.type) {
    case "CorrectRoll":
    case "Reroll":
      return onRoll(context, command);
    case "VoidRoll": {
      const rulingTarget = strikeOut(context, "void", (await rollNumbered(context, command.roll)).target);
      return { ...rulingTarget, made: { ...rulingTarget.made, roll: command.roll } };
    }
    case "VoidAction":
      return strikeOut(context, "void", requireStanding(await actionNumbered(context, command.action)));
    case "Undo": {
      const { value: last } = await context.history.actions().next();
      return strikeOut(context, "undo", last?.record ?? refuse({ code: "nothing-to-undo" }));
    }
    case "RewriteAction": {
      const target = requireStanding(await actionNumbered(context, command.action));
      const rulingTarget = onAction(context, "rewrite", target, () =>
        rewrite(target, command.declaration, context.rules),
      );
      const hides = isHidden(context.game, { ...target, declaration: command.declaration });
      return { ...rulingTarget, made: { ...rulingTarget.made, ...(hides && { secret: true }) } };
    }
    case "RestoreAction": {
      const target = await actionNumbered(context, command.action);
      if (!target.struck) refuse({ code: "not-struck-out", action: target.action });
      const rulingTarget = onAction(context, "restore", target, () => Object.assign(target, { struck: false }));
      return { ...rulingTarget, made: { ...rulingTarget.made, ...(command.all && { continues: true }) } };
    }
    case "Resume":
      if (held.length === 0) refuse({ code: "nothing-held" });
      return { made: { ruling: "resume" } };
    case "Drop": {
      const count = command.count === "all" ? held.length : (command.count ?? 1);
      if (held.length === 0) refuse({ code: "nothing-held" });
      if (count > held.length) refuse({ code: "too-few-held", held: held.length });
      const dropped = held.slice(0, count);
      const hides = (await context.history.records(dropped)).some((record) => isHidden(context.game, record));
      return { made: { ruling: "drop", ...(hides && { secret: true }) }, dropped };
    }
  }
}
