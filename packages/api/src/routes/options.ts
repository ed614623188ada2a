import {
  type Character,
  type Command,
  controls,
  currentContext,
  currentRules,
  type GameState,
  hasWaited,
  namesOnSheet,
  normaliseName,
  type Option,
  overriddenOptionsInSteps,
  running,
  spellingsOf,
  type Viewer,
  withPowersOf,
} from "@sumula/domain";
import { gameOf, namesUnknownEntry, pause, withPauses } from "@sumula/journal";
import { oddsInSteps } from "@sumula/odds";
import * as z from "zod";
import { refuseByRules } from "../refusals/problem-response.ts";
import { type Call, getByAnyLink, route } from "../route.ts";
import { answers, requests } from "../schemas.ts";
import type { Choice } from "../types.ts";
import { checkedCommand, senderOf } from "./play.ts";

/** Each choice lists its targets, so the larger the crowd, the fewer characters one answer covers. */
const maxCharacters = ({ characters }: GameState) => Math.min(24, Math.ceil(1200 / Object.keys(characters).length));

/** Lists the characters that a caller commands, starting with those for whom the table is waiting. */
function commandedBy({ link, as }: Call, game: GameState): Character[] {
  const encounter = running(game);
  const waiting = encounter?.participants.filter((one) => hasWaited(encounter, one)) ?? [];
  const awaited = new Set([game.due?.by, ...(encounter?.toAct ?? []), ...waiting.map(({ id }) => id)]);
  const present = new Set(encounter?.participants.map(({ id }) => id));
  const rank = ({ id }: Character) => (id === game.due?.by ? 0 : awaited.has(id) ? 1 : present.has(id) ? 2 : 3);
  return Object.values(game.characters)
    .filter((who) => as === "gm" || controls(link.characters, who))
    .sort((a, b) => rank(a) - rank(b));
}

const oddsOf = (game: GameState, command: Command, as: Viewer) => withPauses(oddsInSteps(game, command, as));

/** Says what kind of thing each option uses, so that a screen can keep the less usual ones apart. */
function classified(options: Option[], game: GameState, who: Character): Choice[] {
  const { entries } = currentContext(game).rulebook;
  const onSheet = new Set(namesOnSheet(who.profile));
  return options.map((option) => {
    const entry = entries.get(option.entry ?? "");
    if (option.command.type === "CastSpell") {
      const names = entry ? spellingsOf(entry) : [option.command.spell];
      return names.some((name) => onSheet.has(normaliseName(name))) ? { ...option, listed: true } : option;
    }
    const { section, data } = entry?.fromPack ?? {};
    const group = section === "items" ? "item" : data?.everybody && (data.pe ? "pe" : "common");
    return group && option.command.type !== "SwitchOff" ? { ...option, group } : option;
  });
}

export const optionRoutes = [
  route({
    ...getByAnyLink,
    path: "/api/options",
    operationId: "getOptions",
    summary: "The commands that are legal now for the caller's characters, with their odds.",
    cost: 2,
    queue: "read",
    parameters: z.object({
      character: z.uuid().optional().describe("Only this character."),
      override: z
        .enum(["extra", "free", "extra,free"])
        .optional()
        .describe("For the GM: the actions that are legal with these overrides, without odds."),
    }),
    answer: answers.Options,
    async handle(call, { character, override }) {
      if (override && call.as !== "gm") refuseByRules({ problem: { code: "not-allowed" } });
      const overrides = override && Object.fromEntries(override.split(",").map((flag) => [flag, true]));
      const position = await call.adventure.position();
      const { game, n: head } = position;
      const asked = commandedBy(call, game).filter(({ id }) => !character || id === character);
      if (character && asked.length === 0)
        refuseByRules({ problem: { code: call.as === "gm" ? "unknown-character" : "not-your-character" } });
      const characters = [];
      for (const who of asked.slice(0, maxCharacters(gameOf(position, call.as)))) {
        if (characters.length > 0) await pause();
        const options = overrides
          ? await withPauses(overriddenOptionsInSteps(game, who.id, currentRules, overrides))
          : await call.adventure.options(who.id, { sender: senderOf(call.link), odds: true });
        characters.push({ id: who.id, name: who.name, options: classified(options, game, who) });
      }
      return { head, characters };
    },
  }),
  route({
    method: "POST",
    path: "/api/odds",
    operationId: "getOdds",
    summary: "The odds of an attack, a manoeuvre or a flight. Players get none that depend on a sheet of the GM's.",
    access: "gm-or-player",
    cost: 2,
    queue: "read",
    body: requests.OddsRequest,
    answer: answers.Odds,
    async handle({ adventure, as, link }, _, body) {
      const { game, n: head } = await adventure.position();
      const command = checkedCommand(body.command);
      if (as === "gm") return { head, odds: (await oddsOf(game, command, as)) ?? null };
      // A power that the character does not know must get the same answer as one that does not exist.
      const named = "character" in command ? game.characters[command.character ?? ""] : undefined;
      const actor = controls(link.characters, named) ? named : undefined;
      if (namesUnknownEntry(command, game)) return { head, odds: null };
      return { head, odds: (await oddsOf(withPowersOf(game, actor), command, as)) ?? null };
    },
  }),
];
