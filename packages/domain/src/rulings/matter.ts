import type { CommandOf, Ruling } from "../commands.ts";
import type { EventOf } from "../events.ts";
import type { Bench } from "../log/bench.ts";
import type { Die } from "../log/commit.ts";
import { refuse } from "../refusals.ts";
import type { Table } from "../table.ts";
import { type ActionRecord, rewrite } from "./record.ts";

type Made = Omit<EventOf<"RulingMade">, "type" | "actions">;

/** What a ruling concerns, and how it changes that once it is known to be allowed. */
interface Matter {
  made: Made;
  /** The action to go back to. */
  target?: ActionRecord;
  dropped?: number[];
  apply?(recordOnly: boolean): { made?: Partial<Made>; dice?: Die[] } | undefined;
}

async function actionNumbered({ ledger, history }: Bench, action: number): Promise<ActionRecord> {
  if (action > ledger.actions) refuse({ code: "no-such-action", action, last: ledger.actions });
  return history.record(action);
}

const alive = (record: ActionRecord) =>
  record.struck ? refuse({ code: "struck-out", action: record.action }) : record;

export async function rollNumbered({ ledger, history }: Bench, roll: number) {
  if (roll > ledger.rolls) refuse({ code: "no-such-roll", roll, last: ledger.rolls });
  const target = alive(await history.recordOfRoll(roll));
  const [step, die] = [...target.dice].find(([, thrown]) => thrown.roll === roll) ?? [];
  return step && die ? { target, step, die } : refuse({ code: "no-such-roll", roll, last: ledger.rolls });
}

/** Whether the reason for a ruling on this action could give away something that players were not shown. */
function isHidden({ characters }: Table, { declaration, dice }: ActionRecord): boolean {
  if ([...dice.values()].some(({ secret }) => secret) || declaration.type === "DefinePower") return true;
  if (declaration.type === "AddCharacters") return declaration.owner === "gm";
  const about = "character" in declaration ? declaration.character : undefined;
  return about !== undefined && characters[about]?.owner !== "player";
}

const onAction = (bench: Bench, ruling: Made["ruling"], target: ActionRecord, change: () => void): Matter => ({
  made: { ruling, ...(isHidden(bench.table, target) && { secret: true }) },
  target,
  apply: (recordOnly) => void (recordOnly || change()),
});

const strike = (bench: Bench, ruling: Made["ruling"], target: ActionRecord) =>
  onAction(bench, ruling, target, () => Object.assign(target, { struck: true }));

async function onRoll(bench: Bench, command: CommandOf<"CorrectRoll" | "Reroll">): Promise<Matter> {
  const { roll } = command;
  const { target, step, die } = await rollNumbered(bench, roll);
  const count = die.faces.length;
  const secret = die.secret && { secret: die.secret };
  if (command.type === "Reroll" && bench.cup.physical) refuse({ code: "reroll-physical" });
  if (command.type === "CorrectRoll" && command.faces.length !== count) {
    refuse({ code: "wrong-correction", roll, wanted: count, given: command.faces.length });
  }
  return {
    made: { ruling: command.type === "Reroll" ? "reroll" : "correct", roll, from: die.faces, ...secret },
    target,
    apply(recordOnly) {
      const cast =
        command.type === "CorrectRoll"
          ? ({ faces: command.faces, source: "table" } as const)
          : bench.cup.draw({ roll, count }, die.secret === true);
      if (!cast) return undefined;
      const made = { faces: cast.faces };
      if (recordOnly) return { made, dice: cast.source === "program" ? [{ ...cast, ...secret }] : [] };
      target.dice.set(step, { ...die, faces: cast.faces });
      return { made, dice: [{ roll, action: target.action, step, ...cast, ...secret }] };
    },
  };
}

export async function matterOf(bench: Bench, command: Ruling): Promise<Matter> {
  const { held } = bench.ledger;
  switch (command.type) {
    case "CorrectRoll":
    case "Reroll":
      return onRoll(bench, command);
    case "VoidRoll": {
      const matter = strike(bench, "void", (await rollNumbered(bench, command.roll)).target);
      return { ...matter, made: { ...matter.made, roll: command.roll } };
    }
    case "VoidAction":
      return strike(bench, "void", alive(await actionNumbered(bench, command.action)));
    case "Undo": {
      const { value: last } = await bench.history.actions().next();
      return strike(bench, "undo", last?.record ?? refuse({ code: "nothing-to-undo" }));
    }
    case "RewriteAction": {
      const target = alive(await actionNumbered(bench, command.action));
      const matter = onAction(bench, "rewrite", target, () => rewrite(target, command.declaration));
      const hides = isHidden(bench.table, { ...target, declaration: command.declaration });
      return { ...matter, made: { ...matter.made, ...(hides && { secret: true }) } };
    }
    case "RestoreAction": {
      const target = await actionNumbered(bench, command.action);
      if (!target.struck) refuse({ code: "not-struck-out", action: target.action });
      return onAction(bench, "restore", target, () => Object.assign(target, { struck: false }));
    }
    case "Resume":
      if (held.length === 0) refuse({ code: "nothing-held" });
      return { made: { ruling: "resume" } };
    case "Drop": {
      const count = command.count === "all" ? held.length : (command.count ?? 1);
      if (held.length === 0) refuse({ code: "nothing-held" });
      if (count > held.length) refuse({ code: "too-few-held", held: held.length });
      const dropped = held.slice(0, count);
      const hides = (await bench.history.records(dropped)).some((record) => isHidden(bench.table, record));
      return { made: { ruling: "drop", ...(hides && { secret: true }) }, dropped };
    }
  }
}
