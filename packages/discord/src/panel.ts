import type { Command, Id, Option, State } from "@sumula/library";
import { type Call, fieldOf, type Handler, outcomeOf, type Reply, refuse, refuseSeatless, requireGm } from "./call.ts";
import { button, customId, menu, menuLength, pageOf, rowLength, rows } from "./components.ts";
import { labelsOf, tagOfOption } from "./options.ts";
import { awaitedIn, awaitsRuling, type Character, userOf } from "./seats.ts";
import { escaped, fitted, tagOf } from "./text.ts";

// The panel is a private message with the options of one character. Each press reads them from the engine again.

/** The characters that the caller commands, starting with those for whom the table is waiting. */
export function commandedBy({ as, user, table }: Call, state: State): Character[] {
  const awaited = new Set(awaitedIn(state));
  const present = new Set(state.encounter?.sides.flat());
  const isOwn = (who: Character) => userOf(table.seats(), who) === user;
  const rank = (who: Character) => (awaited.has(who.name) ? 0 : present.has(who.name) ? 2 : 4) + (isOwn(who) ? 0 : 1);
  return state.characters.filter((who) => as === "gm" || isOwn(who)).sort((a, b) => rank(a) - rank(b));
}

/** What the engine lets the caller have a character do now. */
export async function optionsFor({ adventure, sender }: Call, who?: Character, odds = false): Promise<Option[]> {
  return who ? (await adventure.options(who.id, { sender, odds })).filter(({ refusal }) => !refusal) : [];
}

function encounterButtons({ say }: Call, { encounter, due }: State, at: number) {
  const rest = due ? [button(customId("finish", at), say("Rolar o resto", "Roll the rest"))] : [];
  if (encounter && !encounter.over) {
    const initiative = button(customId("initiative"), say("Iniciativa dos PdMs", "NPCs' initiative"));
    const end = button(customId("end", at), say("Encerrar", "End it"));
    return [...(due || encounter.toRoll.length === 0 ? rest : [initiative]), end];
  }
  if (due) return rest;
  return [
    button(customId("open", "encounter", "fight"), say("Combate", "Fight")),
    button(customId("open", "encounter", "chase"), say("Perseguição", "Chase")),
    button(customId("open", "encounter", "race"), say("Corrida", "Race")),
  ];
}

async function panelOf(call: Call, tag?: string, above: string[] = [], page = 0): Promise<Reply> {
  const { adventure, as, lang, say } = call;
  const at = await adventure.head();
  const state = await adventure.state({ as, at });
  const commanded = commandedBy(call, state);
  const who = commanded.find(({ id }) => tagOf(id) === tag) ?? commanded[0];
  if (!who && as !== "gm") refuseSeatless(call);
  const whoTag = who && tagOf(who.id);
  const options = (await optionsFor(call, who, true)).map((option) => ({
    ...labelsOf(option, lang),
    tag: tagOfOption(option),
    isBasic: !option.entry || option.command.type === "Answer",
  }));
  const basic = options.filter(({ isBasic }) => isBasic).slice(0, rowLength);
  const rest = options.filter((option) => !basic.includes(option));
  const { shown, turns } = pageOf(rest, menuLength, page, say, "panel", whoTag);
  const rule = awaitsRuling(state) ? [button(customId("open", "ruling"), say("Decidir", "Rule"), true)] : [];
  const others = commanded.length > 1 ? commanded : [];
  const heading = who ? `**${escaped(who.name)}** · ${who.pv}/${who.maxPv} PV · ${who.pm}/${who.maxPm} PM` : "";
  return {
    lines: [
      ...(above.length > 0 ? [fitted(above, 1300), ""] : []),
      heading ||
        say("Ainda não há personagens. Cole fichas com `/ficha`.", "Nobody is here yet. Paste sheets with `/sheet`."),
      ...basic.flatMap(({ name, facts }) => (facts ? `-# ${escaped(`${name}: ${facts}`)}` : [])),
      ...(who && options.length === 0 ? [say("Nada a fazer agora.", "Nothing to do now.")] : []),
    ],
    components: rows(
      menu(
        customId("panel", "other"),
        say("Outro personagem", "Another character"),
        others.map(({ id, name }) => ({ label: name, value: tagOf(id) })),
      ),
      basic.map(({ name, tag: option }) => button(customId("open", "action", at, whoTag, option), name, true)),
      menu(
        customId("open", "action", at, whoTag),
        say("Manobras, vantagens e magias", "Manoeuvres, traits and spells"),
        shown.map(({ name, facts, tag: value }) => ({ label: name, description: facts, value })),
      ),
      [...turns, button(customId("panel"), say("Atualizar", "Refresh"))],
      as === "gm" ? [...rule, ...encounterButtons(call, state, at)] : [],
    ),
  };
}

export const staleNotice = ({ say }: Call): string =>
  say(
    "⏱️ O jogo andou desde esse botão, e nada foi feito.",
    "⏱️ The game has moved on since that button, so nothing was done.",
  );

export const stalePanel = (call: Call): Promise<Reply> => panelOf(call, undefined, [staleNotice(call)]);

/** Other people's rolls, narration and disputes leave a button good, so that several can act at once. */
export async function isStale({ adventure }: Call, at: number, character?: Id): Promise<boolean> {
  const head = await adventure.head();
  if (at > head || head - at > 200) return true;
  for await (const { kind, events } of adventure.feed({ after: at, as: "players" })) {
    if (kind === "rewind" || (kind === "action" && !character)) return true;
    for (const event of events) {
      if (event.type === "RoundStarted" || event.type === "EncounterEnded") return true;
      if (("character" in event && event.character === character) || ("by" in event && event.by === character))
        return true;
    }
  }
  return false;
}

/** Sends a command, and shows what came of it above the caller's next options. */
export async function send(call: Call, command: Command): Promise<Reply> {
  const { adventure, id, sender, as, isFromChannel } = call;
  const result = await adventure.send(command, { id, sender });
  if (result.ok && isFromChannel && as !== "gm") return { lines: [] };
  const again = !result.ok && "character" in command && command.character;
  return panelOf(call, again ? tagOf(again) : undefined, await outcomeOf(call, result));
}

const sendUnlessStale =
  (command: Command): Handler =>
  async (call) =>
    (await isStale(call, Number(call.values[0]))) ? stalePanel(call) : send(call, command);

export const panelHandlers: Record<string, Handler> = {
  async agir(call) {
    const name = fieldOf(call, "personagem");
    return panelOf(call, name && tagOf((await characterCalled(call, name)).id));
  },
  panel: (call) => panelOf(call, fieldOf(call, "chosen") ?? call.values[0], [], Number(call.values[1] ?? 0)),
  end: sendUnlessStale({ type: "EndEncounter" }),
  finish: sendUnlessStale({ type: "Answer", pace: "ask" }),
  async initiative(call) {
    requireGm(call);
    const state = await call.adventure.state();
    const rolls = (who: Character) =>
      state.encounter?.toRoll.includes(who.name) && userOf(call.table.seats(), who) === call.user;
    const characters = state.characters.filter(rolls).map(({ id }) => id);
    return characters.length > 0 ? send(call, { type: "RollInitiative", characters, pace: "whole" }) : stalePanel(call);
  },
};

export async function characterCalled({ adventure, as, say }: Call, name: string): Promise<Character> {
  const isIt = (who: Character) => who.name.localeCompare(name.trim(), "pt", { sensitivity: "base" }) === 0;
  const { characters } = await adventure.state({ as });
  return characters.find(isIt) ?? refuse(say(`Ninguém se chama "${name}".`, `Nobody is called "${name}".`));
}
