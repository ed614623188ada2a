import type { Accepted, MissingDie, Previewed, ProblemBody } from "@sumula/api";
import { type Command, isDeclaration, type Overrides, overridden } from "@sumula/domain";
import { overridesText } from "@sumula/notation";
import { useRef, useState } from "preact/hooks";
import { doubleTapMs } from "../ui/button.tsx";
import { type NoticeContent, useNotices } from "../ui/notice.tsx";
import { refusalText } from "../ui/refusal-text.ts";
import { lang, say } from "../ui/words.tsx";
import type { ApiClient, Reply } from "./api-client.ts";
import type { Snapshot } from "./live-table.ts";
import { offerIn, withoutOffer } from "./override-offer.ts";
import { sendWithKeptNonce } from "./send-with-kept-nonce.ts";
import { isSameMoment } from "./waiting-action.ts";

/** Each promise resolves to whether the server accepted the request. A refusal is shown as a notice. */
export interface TableCommands {
  send(command: Command): Promise<boolean>;
  /** Sends each in turn, until one is refused. */
  sendEach(commands: Command[]): Promise<boolean>;
  /**
   * If this viewer rolls dice by hand, asks for the faces that the command needs before sending it.
   * `onAccepted` is also called if it is refused at first, and the GM then sends it with the override on offer.
   */
  roll(command: Command, onAccepted?: () => void): Promise<boolean>;
  play(lines: string, onAccepted?: () => void): Promise<boolean>;
  showRefusal(reply: Reply<unknown>): void;
  /** How many commands have been answered. */
  answers: number;
}

export type WantedDie = Extract<MissingDie, { purpose: unknown }>;

/** A command that waits for the faces of its table dice, from `first` on. */
export interface PendingDice {
  command: Command;
  first: WantedDie;
  /** Takes the command with the dice that were given, or nothing to cancel it. The program rolls any others. */
  finish(withDice: Command | undefined): void;
}

/** These mean the same even if the page is out of date, so they need an expected head only to prove a player's roll. */
const sentWithoutHead = new Set<Command["type"]>([
  "AddCharacters",
  "Adjust",
  "DefineCondition",
  "DefinePower",
  "Dispute",
  "Narrate",
  "RenameCharacter",
  "RollDice",
  "RollFormula",
  "RollInitiative",
  "SetDice",
  "SetScreen",
  "StartSession",
  "TestCharacteristic",
  "TestSkill",
]);

/** Asks the engine which table die a command needs next. */
export async function dieWantedBy(client: ApiClient, command: Command): Promise<WantedDie | undefined> {
  const reply = await client.request<Previewed>("/preview", { command });
  if (!reply.ok) return reply.problem?.code === "die-missing" ? reply.problem : undefined;
  const { missing } = reply.body;
  return missing && "purpose" in missing ? missing : undefined;
}

const takesDice = (command: Command) =>
  isDeclaration(command) || /^(Answer|Correct|Void|Rewrite|Restore|Undo|Resume|Drop)/.test(command.type);

const facesIn = (command: Command) => (("dice" in command && command.dice) || []).flatMap(({ faces }) => faces);

const isConflict = (reply: Reply<unknown>) => !reply.ok && reply.problem?.code === "conflict";

/** How many times faces are sent, while each time somebody else writes first. */
const attemptsWithFaces = 4;

/** Sends a refused action again, with an override. */
type Resend = (overrides: Overrides) => unknown;

/** At the default pace a command makes one roll. The GM has nobody to wait for between those of a repeated one. */
const withEveryRoll = (command: Command): Command =>
  command.type === "RollFormula" && (command.times ?? 1) > 1 ? { ...command, pace: "whole" } : command;

interface Table {
  client: ApiClient;
  adventure: string;
  isGm: boolean;
  snapshot: Snapshot;
  rollsByHand: boolean;
  refresh(): Promise<Snapshot | undefined>;
}

export function useTableCommands({ client, adventure, isGm, snapshot, rollsByHand, refresh }: Table) {
  const [answers, setAnswers] = useState(0);
  const { show, ...notices } = useNotices(snapshot.state.head);
  const [locks, setLocks] = useState(0);
  const [pendingDice, setPendingDice] = useState<PendingDice>();
  const isSending = useRef(false);
  const adjustments = useRef<Promise<boolean> | undefined>(undefined);
  // `snapshot` is what the viewer saw when they tapped, and `latest` is what the page knows by now.
  const latest = useRef(snapshot);
  latest.current = snapshot;
  // A notice outlives the render that made it, and its button must send against the table as it is then.
  const current = useRef<TableCommands | undefined>(undefined);
  const notify = (content: Omit<NoticeContent, "head">) => show({ ...content, head: latest.current.state.head });

  function textOf(problem: ProblemBody | undefined): string {
    if (problem?.code === "conflict")
      return say(
        "A mesa mudou antes do seu toque. Confira e tente de novo.",
        "The table moved before your tap. Look, and try again.",
      );
    if (problem?.code === "die-missing" && !rollsByHand)
      return say(
        "Role o seu dado e diga o resultado ao mestre, que o anota.",
        "Roll your die and tell the GM, who types it.",
      );
    if (problem) return refusalText(problem);
    return say(
      "O servidor não respondeu. Confira a súmula antes de repetir.",
      "The server did not answer. Check the log before you try again.",
    );
  }

  function showRefusal(reply: Reply<unknown>): void {
    if (!reply.ok) notify({ text: textOf(reply.problem) });
  }

  async function submit(path: string, body: object, mayRoll: boolean, { state }: Snapshot): Promise<Reply<Accepted>> {
    const reply = await (mayRoll && !isGm && !state.physicalDice
      ? sendWithKeptNonce(client, adventure, state, path, body)
      : client.sendWithRetry<Accepted>(path, body));
    latest.current = (await refresh()) ?? latest.current;
    setAnswers((count) => count + 1);
    return reply;
  }

  function report(reply: Reply<Accepted>, resend?: Resend): boolean {
    const problem = reply.ok ? undefined : reply.problem;
    const offer = offerIn(problem);
    if (problem && offer && resend) {
      const run = () => resend({ [offer.flag]: true });
      notify({ text: textOf(withoutOffer(problem)), action: { label: offer.label, run } });
      return false;
    }
    const warnings = reply.ok && reply.body.warnings.map(({ detail }) => detail).join(" ");
    if (warnings) notify({ text: warnings, isWarning: true });
    else if (reply.ok) show(undefined);
    showRefusal(reply);
    return reply.ok;
  }

  async function runExclusively(work: (seen: Snapshot) => Promise<boolean>): Promise<boolean> {
    if (isSending.current) return false;
    isSending.current = true;
    // The timer releases one lock and the end of the work releases the other.
    setLocks((count) => count + 2);
    const unlock = () => setLocks((count) => count - 1);
    setTimeout(unlock, doubleTapMs);
    try {
      if (!adjustments.current) return await work(snapshot);
      // The viewer's own adjustments are no news to them.
      await adjustments.current;
      return await work(latest.current);
    } finally {
      isSending.current = false;
      unlock();
    }
  }

  /** Faces that were thrown at the table cannot be thrown again, so somebody else's write never discards them. */
  async function post(
    command: Command,
    seen: Snapshot,
    resend?: Resend,
    attempts = attemptsWithFaces,
  ): Promise<boolean> {
    const faces = facesIn(command);
    const body = { command, ...(!sentWithoutHead.has(command.type) && { expected: seen.state.head }) };
    const reply = await submit("/commands", body, takesDice(command) && faces.length === 0, seen);
    const isPlay = isDeclaration(command) || command.type === "Answer";
    if (!isConflict(reply) || faces.length === 0 || !isPlay) return report(reply, resend);
    if (attempts > 1 && isSameMoment(command, seen, latest.current))
      return post(command, latest.current, resend, attempts - 1);
    offerAgain(command, say("A mesa mudou antes do seu toque.", "The table moved before your tap."));
    return false;
  }

  function offerAgain(command: Command, why: string): void {
    const faces = facesIn(command).join(", ");
    const run = () =>
      runExclusively(async () => {
        const now = (await refresh()) ?? latest.current;
        const preview = await client.request<Previewed>("/preview", { command });
        if (preview.ok || preview.problem?.code === "die-missing") return withTableDice(command, now);
        offerAgain(command, textOf(preview.problem));
        return false;
      });
    const kept = say(`Os seus dados (${faces}) estão guardados.`, `Your dice (${faces}) are kept.`);
    notify({ text: `${why} ${kept}`, action: { label: say("Enviar de novo", "Send again"), run } });
  }

  async function withTableDice(command: Command, seen: Snapshot, resend?: Resend): Promise<boolean> {
    const first = await dieWantedBy(client, command);
    if (!first) return post(command, seen, resend);
    const withDice = await new Promise<Command | undefined>((finish) => setPendingDice({ command, first, finish }));
    setPendingDice(undefined);
    return withDice !== undefined && post(withDice, seen, resend);
  }

  /** Two taps on "+1 PV" are two adjustments, so these wait in line and leave the page free. */
  async function adjust(command: Command): Promise<boolean> {
    const sent = Promise.resolve(adjustments.current).then(() => post(command, latest.current));
    adjustments.current = sent;
    await sent;
    if (adjustments.current === sent) adjustments.current = undefined;
    return sent;
  }

  async function roll(command: Command, onAccepted?: () => void): Promise<boolean> {
    const resend: Resend = (overrides) => current.current?.roll(overridden(command, overrides), onAccepted);
    const deliver = rollsByHand && takesDice(command) ? withTableDice : post;
    const accepted = await runExclusively((seen) => deliver(isGm ? withEveryRoll(command) : command, seen, resend));
    if (accepted) onAccepted?.();
    return accepted;
  }

  async function play(lines: string, onAccepted?: () => void): Promise<boolean> {
    const resend: Resend = (overrides) =>
      current.current?.play(`${lines}; ${overridesText(overrides, lang)}`, onAccepted);
    const accepted = await runExclusively(async (seen) =>
      report(await submit("/lines", { lines, ask: true }, true, seen), resend),
    );
    if (accepted) onAccepted?.();
    return accepted;
  }

  const tableCommands: TableCommands = {
    send: (command) => (command.type === "Adjust" ? adjust(command) : runExclusively((seen) => post(command, seen))),
    sendEach: (commands) =>
      runExclusively(async () => {
        for (const command of commands) if (!(await post(command, latest.current))) return false;
        return true;
      }),
    roll,
    play,
    showRefusal,
    answers,
  };
  current.current = tableCommands;
  return { tableCommands, busy: locks > 0, pendingDice, notices };
}
