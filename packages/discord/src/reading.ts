import { exportFormats, type StoryLine, styledWordsOf } from "@sumula/library";
import { type Call, fieldOf, type Handler, refuse, replyOf, requireGm } from "./call.ts";

const latest = 10;

/** These change nothing, so they do not wait for their channel's turn. Each answers with what its caller may see. */
export const readingHandlers: Record<string, Handler> = {
  async mesa({ adventure, table, as, lang }) {
    table.publisher.bringBoardDown();
    return replyOf(styledWordsOf({ state: await adventure.state({ as }), sheets: true }, lang));
  },

  async consultar(call) {
    const { adventure, as, lang, say } = call;
    const name = fieldOf(call, "nome");
    const entries = await adventure.entries({ as, name });
    if (entries.length === 0)
      refuse(say(`Nada nas regras se chama "${name}".`, `Nothing in the rules is called "${name}".`));
    return replyOf(entries.flatMap((entry) => styledWordsOf({ entry }, lang)));
  },

  async historia({ adventure, as, lang, say }) {
    const told: StoryLine[] = [];
    for await (const passage of adventure.story({ as, last: latest })) {
      if (passage.kind !== "action") continue;
      const lines = styledWordsOf(passage, lang);
      lines[0]?.line.push({ text: ` @${passage.action}` });
      told.push(...lines);
    }
    return told.length > 0 ? replyOf(told) : { lines: [say("Nada aconteceu ainda.", "Nothing has happened yet.")] };
  },

  async auditoria(call) {
    const { adventure, as, lang, say } = call;
    const roll = fieldOf(call, "rolagem");
    const audit = await adventure.audit({ as, ...(roll ? { roll: Number(roll) } : { last: latest }) });
    const told = styledWordsOf({ audit }, lang);
    return told.length > 0 ? replyOf(told) : { lines: [say("Nenhuma rolagem encontrada.", "No roll was found.")] };
  },

  recibo: async ({ adventure, say }) => ({
    lines: [
      `\`${await adventure.receipt()}\``,
      say(
        "Guarde-o. Com ele, `sumula verify --receipt` mostra se o registro foi cortado ou reescrito.",
        "Keep it. With it, `sumula verify --receipt` shows whether the log was cut or rewritten.",
      ),
    ],
  }),

  async exportar(call) {
    const { adventure, lang, say, mostFileBytes } = call;
    const format = exportFormats.find((one) => one === fieldOf(call, "formato")) ?? "html";
    const as = fieldOf(call, "segredos") === "true" ? "gm" : "players";
    if (as === "gm") requireGm(call);
    let [data, bytes] = ["", 0];
    const encoder = new TextEncoder();
    for await (const piece of adventure.export(format, { as, lang })) {
      data += piece;
      bytes += encoder.encode(piece).length;
      if (bytes > mostFileBytes)
        refuse(
          say(
            "O arquivo é maior do que o Discord aceita. Quem hospeda o bot pode gerá-lo com sumula export.",
            "The file is larger than Discord takes. Whoever hosts the bot can make it with sumula export.",
          ),
        );
    }
    const whose = as === "gm" ? say("mestre", "gm") : say("jogadores", "players");
    const about =
      as === "gm"
        ? say("A cópia do mestre, com os segredos.", "The GM's copy, with the secrets.")
        : say("A cópia dos jogadores.", "The players' copy.");
    return { lines: [about], file: { name: `sumula-${whose}.${format === "script" ? "txt" : format}`, data } };
  },
};

/** What may be meant by the text typed so far in an option of a command. */
export async function suggestionsFor(call: Call, option: string): Promise<string[]> {
  const { adventure, as, lang } = call;
  const typed = fieldOf(call, option) ?? "";
  // Enter takes the first suggestion, so that one is the line as it was typed.
  if (option === "linha") return [typed, ...(await adventure.complete(typed, { as, lang }))];
  if (option === "nome") return (await adventure.entries({ as, name: typed })).map(({ name }) => name[lang]);
  const { characters } = await adventure.state({ as });
  return characters.map(({ name }) => name).filter((name) => name.toLowerCase().includes(typed.toLowerCase()));
}
