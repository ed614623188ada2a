import { type Command, isDeclaration, type TableDie } from "@sumula/domain";
import { useRef, useState } from "preact/hooks";
import { doubleTap } from "../page/button.tsx";
import { useWords } from "../page/preferences.ts";
import type { Client, Reply } from "./client.ts";
import type { Accepted, MissingDie, Previewed } from "./contract.ts";
import type { Hands } from "./seat.ts";

/** A table die that a command is waiting for. "program" leaves it, and the rest, to the program. */
export interface DieWanted {
  die: Extract<MissingDie, { purpose: unknown }>;
  answer(faces: number[] | "program" | undefined): void;
}

/** These mean the same whatever has happened since the page last looked. */
const timeless = new Set<Command["type"]>([
  "AddCharacters",
  "DefinePower",
  "Dispute",
  "Narrate",
  "RollDice",
  "RollInitiative",
  "SetDice",
  "SetScreen",
  "StartSession",
  "TestCharacteristic",
  "TestSkill",
]);

function dieMissingIn(reply: Reply<Previewed>): DieWanted["die"] | undefined {
  if (!reply.ok) return reply.problem?.code === "die-missing" ? reply.problem : undefined;
  const { missing } = reply.body;
  return missing && "purpose" in missing ? missing : undefined;
}

const takesDice = (command: Command) =>
  isDeclaration(command) || /^(Answer|Correct|Void|Rewrite|Restore|Undo|Resume|Drop)/.test(command.type);

export function useHands(client: Client, head: number, throwsDice: boolean, refresh: () => Promise<void>) {
  const { say } = useWords();
  const [notice, setNotice] = useState<string>();
  const [locks, setLocks] = useState(0);
  const [wanted, setWanted] = useState<DieWanted>();
  const underWay = useRef(false);

  function complain(reply: Reply<unknown>): void {
    if (reply.ok) return;
    const moved = say(
      "A mesa mudou antes do seu toque. Confira e tente de novo.",
      "The table moved before your tap. Look, and try again.",
    );
    const unheard = say(
      "O servidor não respondeu. Confira a súmula antes de repetir.",
      "The server did not answer. Check the log before you try again.",
    );
    setNotice(reply.problem?.code === "conflict" ? moved : (reply.problem?.detail ?? unheard));
  }

  async function deliver(path: string, body: object): Promise<boolean> {
    const reply = await client.deliver<Accepted>(path, body);
    await refresh();
    if (reply.ok) setNotice(reply.body.warnings.map(({ detail }) => detail).join(" ") || undefined);
    complain(reply);
    return reply.ok;
  }

  async function alone(work: () => Promise<boolean>): Promise<boolean> {
    if (underWay.current) return false;
    underWay.current = true;
    setLocks((count) => count + 2);
    const unlock = () => setLocks((count) => count - 1);
    setTimeout(unlock, doubleTap);
    try {
      return await work();
    } finally {
      underWay.current = false;
      unlock();
    }
  }

  const post = (command: Command) =>
    deliver("/commands", { command, ...(!timeless.has(command.type) && { expected: head }) });

  async function withTableDice(bare: Command): Promise<boolean> {
    const dice: TableDie[] = [];
    for (;;) {
      const command = dice.length > 0 ? { ...bare, dice } : bare;
      const die = dieMissingIn(await client.ask<Previewed>("/preview", { command }));
      if (!die) return post(command);
      const faces = await new Promise<Parameters<DieWanted["answer"]>[0]>((answer) => setWanted({ die, answer }));
      setWanted(undefined);
      if (!faces) return false;
      if (faces === "program") return post(command);
      dice.push({ purpose: die.purpose, faces, ...(die.purpose === "initiative" && die.by && { by: die.by }) });
    }
  }

  const hands: Hands = {
    send: (command) => alone(() => post(command)),
    roll: (command) => alone(() => (throwsDice && takesDice(command) ? withTableDice(command) : post(command))),
    play: (lines) => alone(() => deliver("/lines", { lines, ask: true })),
    complain,
  };
  return { hands, busy: locks > 0, wanted, notice: { text: notice, dismiss: () => setNotice(undefined) } };
}
