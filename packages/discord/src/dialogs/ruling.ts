import { type Command, explain, type State, styledWordsOf } from "@sumula/library";
import { type Call, requireGm } from "../call.ts";
import { markdownOf, markdownOfText } from "../text.ts";
import { type Ask, type Dialog, numbered, type Proposal, upTo } from "./dialog.ts";

async function askAboutRoll({ adventure, sender, lang, say }: Call, ask: Ask, roll: number): Promise<Proposal> {
  const audit = await adventure.audit({ roll });
  const lines = styledWordsOf({ audit: { ...audit, rulings: [] } }, lang).flatMap(markdownOf);
  const [type] = ask<"Uphold" | "CorrectRoll" | "Reroll" | "VoidRoll">({
    key: `verdict ${roll}`,
    label: say("Decisão", "Ruling"),
    choices: [
      { value: "Uphold", label: say("manter", "uphold") },
      { value: "CorrectRoll", label: say("corrigir", "correct") },
      { value: "Reroll", label: say("rolar de novo", "reroll") },
      { value: "VoidRoll", label: say("anular a ação", "void its action") },
    ],
  });
  if (!type || type === "Uphold") return { lines, command: type && { type, roll } };
  const askFace = (usual: number, die: number) =>
    ask({ key: `face ${roll} ${die}`, label: `${say("Dado", "Die")} ${die + 1}`, choices: numbered(upTo(6)), usual });
  const command =
    type === "CorrectRoll" ? { type, roll, faces: audit.rolls[0]?.faces?.flatMap(askFace) ?? [] } : { type, roll };
  const tried = await adventure.preview(command, { sender });
  if (tried.ok || tried.problem.code !== "crosses-session") return { lines, command };
  const { actions } = tried.problem;
  const [scope] = ask<"replay" | "record">({
    key: `scope ${roll}`,
    label: say("Sessão passada", "Past session"),
    choices: [
      {
        value: "replay",
        label: say(`refazer desde lá (ações: ${actions})`, `replay from there (actions: ${actions})`),
      },
      { value: "record", label: say("só registrar", "record only") },
    ],
  });
  return { lines, command: scope && { ...command, scope } };
}

function askAboutHeld({ lang, say }: Call, ask: Ask, { heldActions, heldBecause }: State): Proposal {
  const [command] = ask<Command>({
    key: `held ${heldActions}`,
    label: say("Decisão", "Ruling"),
    choices: [
      { value: { type: "Resume" }, label: say("retomar", "resume") },
      { value: { type: "Drop" }, label: `${say("descartar", "drop")} @${heldActions[0]}` },
      { value: { type: "Drop", count: "all" }, label: say("descartar todas", "drop them all") },
    ],
  });
  const held = `${say("Retidas", "Held")}: ${heldActions.map((action) => `@${action}`).join(", ")}`;
  const texts = [...(heldBecause ? [`@${heldActions[0]}: ${explain(heldBecause, lang)}`] : []), held];
  return { lines: texts.flatMap((text) => markdownOfText(text, "note")), command };
}

/** Asks the GM what becomes of a disputed roll, or of the held actions. */
export const rulingDialog: Dialog = async (call, ask) => {
  const { adventure, say } = call;
  requireGm(call);
  const state = await adventure.state();
  const choices = [
    ...state.disputes.map((roll) => ({ value: roll, label: `#${roll}` })),
    ...(state.held > 0 ? [{ value: "held" as const, label: say("as ações retidas", "the held actions") }] : []),
  ];
  const label = say("Sobre", "About");
  const [matter] = ask<number | "held">({ key: "matter", label, choices, usual: choices[0]?.value });
  if (!matter) return undefined;
  return matter === "held" ? askAboutHeld(call, ask, state) : askAboutRoll(call, ask, matter);
};
