import { type Call, type Handler, outcomeOf, type Reply } from "../call.ts";
import { button, customId, pageOf, rows } from "../components.ts";
import { send, staleNotice, stalePanel } from "../panel.ts";
import { fitted } from "../text.ts";
import { actionDialog } from "./action.ts";
import type { Dialog } from "./dialog.ts";
import { encounterDialog } from "./encounter.ts";
import { type Answers, type NewAnswer, Questions } from "./questions.ts";
import { rulingDialog } from "./ruling.ts";

const dialogs: Record<string, Dialog> = { action: actionDialog, encounter: encounterDialog, ruling: rulingDialog };

/** A user's latest dialog. Its answers would not fit a component's id, so it is saved beside the log. */
interface Draft {
  /** The id of the interaction that opened it. */
  id: string;
  /** The dialog's name, and then its subject. */
  about: string[];
  answers: Answers;
  page: number;
  /** It was shown with one question and nothing to confirm, so the answer sends it. */
  answerSends?: boolean;
}

const keyOf = ({ user }: Call) => `discord/draft/${user}`;

/** A message has five rows, and the last is for buttons. */
const menusShown = 4;

type Step = "open" | "turn" | "confirm" | NewAnswer;

/** Runs a draft's dialog against the game as it now is, and either sends its command or shows its menus. */
async function advance(call: Call, draft: Draft, step: Step): Promise<Reply> {
  const { adventure, sender, say } = call;
  const [name = "", ...subject] = draft.about;
  const isAnswer = typeof step === "object";
  const questions = new Questions(draft.answers, isAnswer ? step : undefined);
  const proposal = await dialogs[name]?.(call, questions.ask, subject);
  if (!proposal) return stalePanel(call);
  const { lines, command, isQuick = false } = proposal;
  const { answers, open } = questions;
  const isOutdated = isAnswer
    ? !questions.isAnswerTaken
    : step === "confirm" && JSON.stringify(answers) !== JSON.stringify(draft.answers);
  const isDone = step === "confirm" || (isAnswer ? draft.answerSends : step === "open" && isQuick && open.length === 0);
  if (command && isDone && !isOutdated) {
    if (step !== "open") await adventure.save(keyOf(call), null);
    return send(call, command);
  }

  const answerSends = isQuick && !command && open.length === 1 && !open[0]?.several;
  await adventure.save(keyOf(call), { ...draft, answers, answerSends });
  const tried = command && (await adventure.preview(command, { sender }));
  const { shown, turns } = pageOf(questions.rows(draft.id, answerSends), menusShown, draft.page, say, "turn", draft.id);
  const confirm = tried?.ok ? [button(customId("confirm", draft.id), say("Confirmar", "Confirm"), true)] : [];
  return {
    lines: [
      ...(isOutdated ? [staleNotice(call)] : []),
      ...(tried && !tried.ok ? await outcomeOf(call, tried) : []),
      fitted(lines, 1000),
      ...questions.summary(),
    ],
    components: [
      ...shown,
      ...rows([...confirm, ...turns, button(customId("panel", subject[1]), say("Voltar", "Back"))]),
    ],
  };
}

/** A button of a dialog that was sent, or that a later one replaced, does nothing. */
async function resume(call: Call, step: Step, change: Partial<Draft> = {}): Promise<Reply> {
  const draft = await call.adventure.saved<Draft | null>(keyOf(call));
  return draft && draft.id === call.values[0] ? advance(call, { ...draft, ...change }, step) : stalePanel(call);
}

export const draftHandlers: Record<string, Handler> = {
  open(call) {
    const about = [...call.values, ...(call.fields.chosen ?? [])];
    return advance(call, { id: call.id, about, answers: {}, page: 0 }, "open");
  },
  answer(call) {
    const [, question = "", part, ...pressed] = call.values;
    return resume(call, { question, part: Number(part), chosen: call.fields.chosen ?? pressed });
  },
  turn: (call) => resume(call, "turn", { page: Number(call.values[1]) }),
  confirm: (call) => resume(call, "confirm"),
};
