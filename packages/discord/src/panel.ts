import type { Command, Id, Option, State } from "@sumula/library";
import { type Call, type Form, fieldOf, type Handler, outcomeOf, type Reply, refuse, requireGm } from "./call.ts";
import { button, customId, labelled, menu, menuLength, rowLength, rows } from "./components.ts";
import { commandOf, type Draft, draftId, draftOf, labelsOf, mayAddBlows, tagOfOption, targetsOf } from "./draft.ts";
import { awaitedIn, type Character, userOf } from "./seats.ts";
import { escaped, fitted, tagOf } from "./text.ts";

// The panel is a private message with the options of one character. Each press reads them from the engine again.

const tagged = ({ characters }: State, tag?: string) => characters.find(({ id }) => tagOf(id) === tag);

/** The characters that the caller commands, starting with those for whom the table is waiting. */
function commandedBy({ as, user, table }: Call, state: State): Character[] {
  const awaited = new Set(awaitedIn(state));
  const present = new Set(state.encounter?.sides.flat());
  const isOwn = (who: Character) => userOf(table.seats(), who) === user;
  const rank = (who: Character) => (awaited.has(who.name) ? 0 : present.has(who.name) ? 2 : 4) + (isOwn(who) ? 0 : 1);
  return state.characters.filter((who) => as === "gm" || isOwn(who)).sort((a, b) => rank(a) - rank(b));
}

async function optionsFor({ adventure, sender }: Call, who?: Character, odds = false): Promise<Option[]> {
  return who ? (await adventure.options(who.id, { sender, odds })).filter(({ refusal }) => !refusal) : [];
}

/** One menu's worth of a list, and a button to the next if there is more. */
function pageOf<T>({ say }: Call, all: T[], verb: string, draft: Draft) {
  const pages = Math.ceil(all.length / menuLength);
  const page = (draft.page ?? 0) % pages;
  const label = `${say("Mais", "More")} (${page + 1}/${pages})`;
  return {
    shown: all.slice(page * menuLength, (page + 1) * menuLength),
    more: pages > 1 ? [button(draftId(verb, { ...draft, page: page + 1 }), label)] : [],
  };
}

function gmButtons({ as, say }: Call, { encounter, due }: State, at: number) {
  if (as !== "gm") return [];
  const rest = due ? [button(customId("finish", at), say("Rolar o resto", "Roll the rest"))] : [];
  if (encounter && !encounter.over) {
    const initiative = button(customId("initiative"), say("Iniciativa dos PdMs", "NPCs' initiative"));
    const end = button(customId("end", at), say("Encerrar", "End it"));
    return [...(due || encounter.toRoll.length === 0 ? rest : [initiative]), end];
  }
  if (due) return rest;
  return [
    button(customId("encounter", "fight"), say("Combate", "Fight")),
    button(customId("encounter", "chase"), say("Perseguição", "Chase")),
    button(customId("encounter", "race"), say("Corrida", "Race")),
  ];
}

async function panelOf(call: Call, { who: tag, page }: Omit<Draft, "at"> = {}, above: string[] = []): Promise<Reply> {
  const { adventure, as, lang, say } = call;
  const at = await adventure.head();
  const state = await adventure.state({ as, at });
  const commanded = commandedBy(call, state);
  const who = commanded.find(({ id }) => tagOf(id) === tag) ?? commanded[0];
  if (!who && as !== "gm")
    refuse(say("Você não tem personagem. Cole um com /ficha.", "You have no character. Paste one with /sheet."));
  const draft = { at, who: who && tagOf(who.id), page };
  const options = (await optionsFor(call, who, true)).map((option) => ({
    ...labelsOf(option, lang),
    tag: tagOfOption(option),
    isBasic: !option.entry || option.command.type === "Answer",
  }));
  const basic = options.filter(({ isBasic }) => isBasic).slice(0, rowLength);
  const { shown, more } = pageOf(
    call,
    options.filter((option) => !basic.includes(option)),
    "page",
    draft,
  );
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
        customId("who"),
        say("Outro personagem", "Another character"),
        others.map(({ id, name }) => ({ label: name, value: tagOf(id) })),
      ),
      basic.map(({ name, tag: option }) => button(draftId("option", { at, who: draft.who, option }), name, true)),
      menu(
        draftId("option", { at, who: draft.who }),
        say("Manobras, vantagens e magias", "Manoeuvres, traits and spells"),
        shown.map(({ name, facts, tag: value }) => ({ label: name, description: facts, value })),
      ),
      [...more, button(draftId("panel", { at }), say("Atualizar", "Refresh")), ...gmButtons(call, state, at)],
    ),
  };
}

const stalePanel = (call: Call) =>
  panelOf(call, {}, [
    call.say(
      "⏱️ O jogo andou desde esse botão, e nada foi feito.",
      "⏱️ The game has moved on since that button, so nothing was done.",
    ),
  ]);

/** Other people's rolls, narration and disputes leave a button good, so that several can act at once. */
async function isStale({ adventure }: Call, at: number, character?: Id): Promise<boolean> {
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

async function send(call: Call, command: Command, shown?: { at: number; character?: Id }): Promise<Reply> {
  const { adventure, id, sender, as, isFromChannel } = call;
  if (shown && (await isStale(call, shown.at, shown.character))) return stalePanel(call);
  const result = await adventure.send(command, { id, sender });
  if (result.ok && isFromChannel && as !== "gm") return { lines: [] };
  return panelOf(call, result.ok ? {} : { who: tagOf(shown?.character ?? "") }, await outcomeOf(call, result));
}

const mostBlowsOffered = 10;

/** How many blows the rules let an attack aim at one target, if more than one. */
async function blowCounts({ adventure, sender }: Call, option: Option, draft: Draft): Promise<number[]> {
  const counts: number[] = [];
  for (let blows = 2; mayAddBlows(option) && blows <= mostBlowsOffered; blows++) {
    const command = commandOf(option, { ...draft, blows }, targetsOf(option).slice(0, 1));
    if (!(await adventure.preview(command, { sender })).ok) break;
    counts.push(blows);
  }
  return counts;
}

/** Asks for an option's PM, level and blows, and last for its targets, whose choice sends it. */
async function detailsOf(call: Call, state: State, option: Option, chosen: Draft): Promise<Reply> {
  const { lang, say } = call;
  const blows = await blowCounts(call, option, chosen);
  const draft = { ...chosen, blows: chosen.blows ?? blows[0] };
  const amounts = (field: "pm" | "level" | "blows", all: number[] = [], usual: number | undefined, unit: string) =>
    menu(
      draftId(field, draft),
      unit,
      all.map((value) => ({
        label: `${unit}: ${value}`,
        value: `${value}`,
        default: value === (draft[field] ?? usual),
      })),
    );
  const names = new Map(state.characters.map(({ id, name }) => [id, name]));
  const targets = targetsOf(option).map((id) => ({ label: names.get(id) ?? "?", value: tagOf(id) }));
  const { shown, more } = pageOf(call, targets, "option", draft);
  const { name, facts } = labelsOf(option, lang);
  const question = option.rivals ? say("Contra quem?", "Against whom?") : say("Em quem?", "At whom?");
  return {
    lines: [`**${escaped(name)}**${facts && ` · ${escaped(facts)}`}`, question],
    components: rows(
      amounts("pm", option.pm, option.pm?.[0], "PM"),
      amounts("level", option.levels, option.levels?.at(-1), say("Nível", "Level")),
      amounts("blows", blows, undefined, say("Golpes", "Blows")),
      targets.length <= (option.several ? 1 : rowLength)
        ? targets.map(({ label, value }) => button(draftId("target", { ...draft, target: value }), label, true))
        : menu(draftId("target", draft), question, shown, option.several),
      [...more, button(draftId("panel", { at: draft.at, who: draft.who }), say("Voltar", "Back"))],
    ),
  };
}

/** Takes one more choice of a draft, and sends its command once nothing is left to choose. */
async function advance(call: Call, change: Partial<Draft> = {}, chosen: string[] = []): Promise<Reply> {
  const { adventure, as, say } = call;
  const draft = { ...draftOf(call.values), ...change };
  const state = await adventure.state({ as });
  const who = tagged(state, draft.who);
  if (who && !commandedBy(call, state).includes(who))
    refuse(say(`Você não joga com ${who.name}.`, `You do not play ${who.name}.`));
  const option = (await optionsFor(call, who)).find((one) => tagOfOption(one) === draft.option);
  if (!who || !option) return stalePanel(call);
  const offered = targetsOf(option);
  const targets = chosen.flatMap((tag) => offered.find((id) => tagOf(id) === tag) ?? []);
  if (targets.length < chosen.length) return stalePanel(call);
  const hasChoice = offered.length > 1 || option.pm || option.levels || mayAddBlows(option);
  if (hasChoice && targets.length === 0) return detailsOf(call, state, option, draft);
  return send(call, commandOf(option, draft, targets), { at: draft.at, character: who.id });
}

const amountIn = (call: Call) => Number(fieldOf(call, "chosen"));

/** Asks who takes part. Each runner is a team alone; vehicles and the rest need a line of notation. */
export async function encounterForm(call: Call): Promise<Form> {
  const { adventure, say, values } = call;
  requireGm(call);
  const { characters } = await adventure.state();
  // A menu holds 25, so the players' characters come first, and then the GM's newest.
  const standing = characters.filter(({ fallen, link }) => !fallen && !link?.asForm);
  const people = [
    ...standing.filter(({ owner }) => owner === "player"),
    ...standing.filter(({ owner }) => owner === "gm").reverse(),
  ];
  if (people.length < 2)
    refuse(say("É preciso ter dois personagens de pé.", "It takes two characters who are standing."));
  const options = people.map(({ id, name }) => ({ label: name, value: id }));
  const [kind] = values;
  const [title = "", ...sides] =
    kind === "fight"
      ? [say("Combate", "Fight"), say("Um lado", "One side"), say("O outro lado", "The other side")]
      : kind === "chase"
        ? [say("Perseguição", "Chase"), say("Quem persegue", "Who pursues"), say("Quem foge", "Who flees")]
        : [say("Corrida", "Race"), say("Quem corre", "Who races")];
  return {
    custom_id: customId("begin", kind),
    title,
    components: sides.map((label, side) => labelled(label, menu(`side${side}`, label, options, true))),
  };
}

function startOf({ values: [kind], fields: { side0 = [], side1 = [] } }: Call): Command {
  if (kind === "fight") return { type: "StartFight", sides: [side0, side1] };
  const teamsOf = (ids: Id[]) => ids.map((id) => ({ people: [id] }));
  if (kind === "race") return { type: "StartRace", teams: teamsOf(side0) };
  const [pursuers = { people: [] }, ...morePursuers] = teamsOf(side0);
  const [targets = { people: [] }, ...moreTargets] = teamsOf(side1);
  return { type: "StartChase", pursuers, targets, morePursuers, moreTargets };
}

export const panelHandlers: Record<string, Handler> = {
  async agir(call) {
    const name = fieldOf(call, "personagem");
    return panelOf(call, name ? { who: tagOf((await characterCalled(call, name)).id) } : {});
  },
  panel: (call) => panelOf(call, { who: draftOf(call.values).who }),
  page: (call) => panelOf(call, draftOf(call.values)),
  who: (call) => panelOf(call, { who: fieldOf(call, "chosen") }),
  option: (call) => advance(call, call.fields.chosen && { option: fieldOf(call, "chosen") }),
  pm: (call) => advance(call, { pm: amountIn(call) }),
  level: (call) => advance(call, { level: amountIn(call) }),
  blows: (call) => advance(call, { blows: amountIn(call) }),
  target: (call) => advance(call, {}, call.fields.chosen ?? [draftOf(call.values).target ?? ""]),
  begin: (call) => send(call, startOf(call)),
  end: (call) => send(call, { type: "EndEncounter" }, { at: Number(call.values[0]) }),
  finish: (call) => send(call, { type: "Answer", pace: "ask" }, { at: Number(call.values[0]) }),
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
