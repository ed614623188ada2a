import { type Adventure, openAdventure, type PlayOptions, type Result } from "@sumula/library";
import { type Call, type Form, fieldOf, type Handler, outcomeOf, refuse, requireGm } from "./call.ts";
import { button, customId, rows, textField } from "./components.ts";
import { characterCalled } from "./panel.ts";
import { type Content, isForbidden } from "./publisher.ts";
import { escaped, fitted, markdownOfText } from "./text.ts";

const playSheets = (adventure: Adventure, word: "ficha" | "pdm", text: string, options: PlayOptions = {}) =>
  adventure.play(`${word} colada.txt`, { ...options, load: () => text });

const addedBy = (result: Result) =>
  result.ok
    ? result.commits.flatMap(({ events }) => events.flatMap((one) => (one.type === "CharacterAdded" ? one : [])))
    : [];

export function sheetForm(call: Call): Form {
  const { say } = call;
  const isNpc = fieldOf(call, "pdm") === "true";
  if (isNpc) requireGm(call);
  return {
    custom_id: customId("pasted", isNpc ? "pdm" : "ficha"),
    title: isNpc ? say("Personagem do mestre", "GM's character") : say("Personagem de jogador", "Player's character"),
    components: [textField(say("Cole a ficha", "Paste the sheet"), { example: "Lia: F2 H3 R2 A1 PdF0; Aceleração" })],
  };
}

/** Tells the channel of a change before it is made. If the bot may not post there, the change is refused. */
async function announceFirst({ table, id, say }: Call, content: Content, pinged: string): Promise<void> {
  await table.publisher.announce(id, content, [pinged]).catch((error) => {
    if (!isForbidden(error)) throw error;
    refuse(
      say(
        "O bot não pôde avisar o canal, e nada foi feito.",
        "The bot could not tell the channel, so nothing was done.",
      ),
    );
  });
}

/** Only the GM may add a character, so a player's sheet is shown in the channel for the GM to accept. */
async function propose(call: Call, text: string): Promise<string[]> {
  const { table, id, user, say } = call;
  // It is tried at an empty table, since the real one's refusals could tell of the GM's secrets.
  const empty = await openAdventure();
  const result = await playSheets(empty, "ficha", text).finally(() => empty.close());
  const remarks = await outcomeOf(call, result);
  if (!result.ok) return remarks;
  const { gm, sheets } = table.seats();
  const quoted = text.split("\n").flatMap((line) => markdownOfText(line, "detail"));
  const lines = [say(`<@${gm}>, <@${user}> trouxe uma ficha:`, `<@${gm}>, <@${user}> has brought a sheet:`), ...quoted];
  const content = fitted(lines);
  if (content !== lines.join("\n").trimEnd())
    refuse(
      say("A ficha não cabe numa mensagem. Mande-a ao mestre.", "The sheet does not fit a message. Send it to the GM."),
    );
  const components = rows([button(customId("accept", user, id), say("Aceitar (mestre)", "Accept (GM)"), true)]);
  await announceFirst(call, { content, components }, gm);
  await table.seat({ sheets: { ...sheets, [user]: { id, text } } });
  return [say("A ficha espera o mestre.", "The sheet awaits the GM."), ...remarks];
}

export const seatingHandlers: Record<string, Handler> = {
  async mestre(call) {
    const { table, as, user, say } = call;
    const [old, gm] = [table.seats().gm, fieldOf(call, "para") ?? user];
    if (as !== "gm" && !(call.managesChannel && gm === user))
      refuse(
        say(
          "Só o mestre passa a aventura. Quem gerencia o canal pode assumi-la, indicando a si mesmo.",
          "Only the GM hands the adventure on. Whoever manages the channel can take it over, by naming themselves.",
        ),
      );
    if (call.namesBot) refuse(say("Um bot não pode ser o mestre.", "A bot cannot be the GM."));
    const content =
      as === "gm"
        ? say(`<@${gm}> agora é o mestre.`, `<@${gm}> is now the GM.`)
        : say(
            `⚠️ <@${gm}>, que gerencia o canal, assumiu a aventura de <@${old}>, e agora vê os segredos dela.`,
            `⚠️ <@${gm}>, who manages the channel, has taken over the adventure from <@${old}>, and now sees its secrets.`,
          );
    await announceFirst(call, { content }, as === "gm" ? gm : old);
    await table.seat({ gm });
    return { lines: [] };
  },

  async dar(call) {
    const { table, adventure, id, sender, say } = call;
    requireGm(call);
    const who = await characterCalled(call, fieldOf(call, "personagem") ?? "");
    const user = fieldOf(call, "jogador");
    const { [who.id]: _, ...players } = table.seats().players;
    const name = `**${escaped(who.name)}**`;
    if (user && who.owner === "gm") {
      const result = await adventure.send({ type: "SetOwner", character: who.id, owner: "player" }, { id, sender });
      if (!result.ok) return { lines: await outcomeOf(call, result) };
    }
    await table.seat({ players: user ? { ...players, [who.id]: user } : players });
    if (!user) return { lines: [say(`${name} ficou sem jogador.`, `Nobody plays ${name} now.`)] };
    await table.publisher.announce(id, { content: say(`<@${user}> joga com ${name}.`, `<@${user}> plays ${name}.`) }, [
      user,
    ]);
    return { lines: [] };
  },

  async pasted(call) {
    const { adventure, as, id, sender, values } = call;
    const text = fieldOf(call, "text") ?? "";
    const word = values[0] === "pdm" ? "pdm" : "ficha";
    if (word === "pdm") requireGm(call);
    if (as !== "gm") return { lines: await propose(call, text) };
    return { lines: await outcomeOf(call, await playSheets(adventure, word, text, { id, sender })) };
  },

  async accept(call) {
    const { table, adventure, sender, say } = call;
    requireGm(call);
    const [user = "", id] = call.values;
    const { players, sheets } = table.seats();
    const { [user]: sheet, ...others } = sheets;
    if (!sheet || sheet.id !== id)
      refuse(say("Essa ficha já foi aceita, ou trocada por outra.", "That sheet was accepted already, or replaced."));
    // The id is that of the paste, so the sheet is added once however often the button is pressed.
    const result = await playSheets(adventure, "ficha", sheet.text, { id, sender });
    const given = Object.fromEntries(addedBy(result).map(({ character }) => [character, user]));
    if (result.ok) await table.seat({ players: { ...players, ...given }, sheets: others });
    return { lines: await outcomeOf(call, result) };
  },
};
