import type { Accepted, MissingDie, Previewed, StateBody } from "@sumula/api";
import { type Command, isDeclaration, type TableDie } from "@sumula/domain";
import { useRef, useState } from "preact/hooks";
import { doubleTapMs } from "../ui/button.tsx";
import { refusalText } from "../ui/refusal-text.ts";
import { say } from "../ui/words.tsx";
import type { ApiClient, Reply } from "./api-client.ts";
import { sendWithKeptNonce } from "./send-with-kept-nonce.ts";
import { characterWithId } from "./state-queries.ts";

/** Each promise resolves to whether the server accepted the request. A refusal is shown as a notice. */
export interface TableCommands {
  send(command: Command): Promise<boolean>;
  /** If this viewer rolls dice by hand, asks for the faces that the command needs before sending it. */
  roll(command: Command): Promise<boolean>;
  play(lines: string): Promise<boolean>;
  showRefusal(reply: Reply<unknown>): void;
  /** How many commands have been answered. */
  answers: number;
}

/** "program" lets the program roll this die and the remaining ones, and undefined cancels the command. */
type DieAnswer = number[] | "program" | undefined;

/** A table die whose faces a command needs before it can be sent. */
export interface PendingDie {
  die: Extract<MissingDie, { purpose: unknown }>;
  answer(faces: DieAnswer): void;
}

/** These mean the same even if the page is out of date, so they need an expected head only to prove a player's roll. */
const sentWithoutHead = new Set<Command["type"]>([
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

function dieMissingIn(reply: Reply<Previewed>): PendingDie["die"] | undefined {
  if (!reply.ok) return reply.problem?.code === "die-missing" ? reply.problem : undefined;
  const { missing } = reply.body;
  return missing && "purpose" in missing ? missing : undefined;
}

const takesDice = (command: Command) =>
  isDeclaration(command) || /^(Answer|Correct|Void|Rewrite|Restore|Undo|Resume|Drop)/.test(command.type);

const isFreeRoll = (command: Command) =>
  command.type === "RollDice" || command.type === "TestCharacteristic" || command.type === "TestSkill";

interface Table {
  client: ApiClient;
  adventure: string;
  isGm: boolean;
  state: StateBody;
  rollsByHand: boolean;
  refresh(): Promise<void>;
}

export function useTableCommands({ client, adventure, isGm, state, rollsByHand, refresh }: Table) {
  const [answers, setAnswers] = useState(0);
  const [notice, setNotice] = useState<string>();
  const [locks, setLocks] = useState(0);
  const [pendingDie, setPendingDie] = useState<PendingDie>();
  const isSending = useRef(false);

  function showRefusal(reply: Reply<unknown>): void {
    if (reply.ok) return;
    const conflict = say(
      "A mesa mudou antes do seu toque. Confira e tente de novo.",
      "The table moved before your tap. Look, and try again.",
    );
    const noAnswer = say(
      "O servidor não respondeu. Confira a súmula antes de repetir.",
      "The server did not answer. Check the log before you try again.",
    );
    setNotice(reply.problem?.code === "conflict" ? conflict : reply.problem ? refusalText(reply.problem) : noAnswer);
  }

  async function submit(path: string, body: object, mayRoll: boolean): Promise<boolean> {
    const reply = await (mayRoll && !isGm && !state.physicalDice
      ? sendWithKeptNonce(client, adventure, state, path, body)
      : client.sendWithRetry<Accepted>(path, body));
    await refresh();
    setAnswers((count) => count + 1);
    if (reply.ok) setNotice(reply.body.warnings.map(({ detail }) => detail).join(" ") || undefined);
    showRefusal(reply);
    return reply.ok;
  }

  async function runExclusively(work: () => Promise<boolean>): Promise<boolean> {
    if (isSending.current) return false;
    isSending.current = true;
    // The timer releases one lock and the end of the work releases the other.
    setLocks((count) => count + 2);
    const unlock = () => setLocks((count) => count - 1);
    setTimeout(unlock, doubleTapMs);
    try {
      return await work();
    } finally {
      isSending.current = false;
      unlock();
    }
  }

  async function post(command: Command): Promise<boolean> {
    const bringsDice = "dice" in command && command.dice !== undefined;
    if (isFreeRoll(command) && state.physicalDice && !rollsByHand && !bringsDice) {
      setNotice(
        say(
          "Role o seu dado e diga o resultado ao mestre, que o anota.",
          "Roll your die and tell the GM, who types it.",
        ),
      );
      return false;
    }
    const body = { command, ...(!sentWithoutHead.has(command.type) && { expected: state.head }) };
    return submit("/commands", body, takesDice(command) && !bringsDice);
  }

  /** A player's free roll must bring its physical dice. A preview with any faces tells whether the rules want them. */
  async function dieOfFreeRoll(command: Command): Promise<PendingDie["die"] | undefined> {
    if (isGm || !state.physicalDice || !isFreeRoll(command) || command.dice) return undefined;
    const count = command.type === "RollDice" ? command.count : 1;
    const dice = [{ purpose: "test", faces: Array.from({ length: count }, () => 1) }];
    const { ok } = await client.request<Previewed>("/preview", { command: { ...command, dice } });
    const who = characterWithId(state, command.character);
    return ok && who ? { purpose: "test", count, by: who.id, name: who.name } : undefined;
  }

  async function withTableDice(withoutDice: Command): Promise<boolean> {
    const dice: TableDie[] = [];
    for (;;) {
      const command = dice.length > 0 ? { ...withoutDice, dice } : withoutDice;
      const die =
        dieMissingIn(await client.request<Previewed>("/preview", { command })) ?? (await dieOfFreeRoll(command));
      if (!die) return post(command);
      const faces = await new Promise<DieAnswer>((answer) => setPendingDie({ die, answer }));
      setPendingDie(undefined);
      if (!faces) return false;
      if (faces === "program") return post(command);
      dice.push({ purpose: die.purpose, faces, ...(die.purpose === "initiative" && die.by && { by: die.by }) });
    }
  }

  const tableCommands: TableCommands = {
    send: (command) => runExclusively(() => post(command)),
    roll: (command) =>
      runExclusively(() => (rollsByHand && takesDice(command) ? withTableDice(command) : post(command))),
    play: (lines) => runExclusively(() => submit("/lines", { lines, ask: true }, true)),
    showRefusal,
    answers,
  };
  return { tableCommands, busy: locks > 0, pendingDie, notice: { text: notice, dismiss: () => setNotice(undefined) } };
}
