import { type Character, currentRules, type GameState, type Option, optionsOf, running } from "@sumula/domain";
import { oddsOf } from "@sumula/odds";
import * as z from "zod";
import type { Choice, OddsBody, OptionsBody } from "../contract.ts";
import { Rejected } from "../problems.ts";
import { type Call, route } from "../route.ts";
import { answers, OddsRequest } from "../schemas.ts";
import { commandIn, senderOf } from "./play.ts";

/** Each choice lists its targets, so the larger the crowd, the fewer characters are answered for at once. */
const mostCharactersAt = ({ characters }: GameState) => Math.min(24, Math.ceil(1200 / Object.keys(characters).length));

/** Those whom a caller commands, with the ones that the table is waiting for first. */
function commanded({ link, as }: Call, game: GameState): Character[] {
  const encounter = running(game);
  const awaited = new Set([game.due?.by, ...(encounter?.toAct ?? [])]);
  const present = new Set(encounter?.participants.map(({ id }) => id));
  const rank = ({ id }: Character) => (id === game.due?.by ? 0 : awaited.has(id) ? 1 : present.has(id) ? 2 : 3);
  const commands = ({ id, owner }: Character) => as === "gm" || (owner === "player" && link.characters.includes(id));
  return Object.values(game.characters)
    .filter(commands)
    .sort((a, b) => rank(a) - rank(b));
}

/** Some of a character's traits are for the GM to switch, such as an Arena. */
async function maySend({ adventure, link }: Call, { command }: Option): Promise<boolean> {
  if (link.role === "gm" || (command.type !== "SwitchOn" && command.type !== "SwitchOff")) return true;
  return (await adventure.preview(command, { sender: senderOf(link) })).ok;
}

async function choicesOf(call: Call, game: GameState, { id }: Character): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const option of optionsOf(game, id, currentRules)) {
    if (!(await maySend(call, option))) continue;
    const odds = option.refusal ? undefined : oddsOf(game, option.command, call.as);
    choices.push({ ...option, ...(odds && { odds }) });
  }
  return choices;
}

export const optionRoutes = [
  route(
    {
      method: "GET",
      path: "/api/options",
      name: "getOptions",
      summary: "The commands that are legal now for the caller's characters, with their odds.",
      access: "anybody",
      cost: 2,
      parameters: z.object({ character: z.uuid().optional().describe("Only this character.") }),
      answer: answers.Options,
    },
    async (call, { character }): Promise<OptionsBody> => {
      const { game, n: head } = await call.adventure.position();
      const asked = commanded(call, game).filter(({ id }) => !character || id === character);
      if (character && asked.length === 0)
        throw new Rejected({ problem: { code: call.as === "gm" ? "unknown-character" : "not-your-character" } });
      const characters = [];
      for (const who of asked.slice(0, mostCharactersAt(game)))
        characters.push({ id: who.id, name: who.name, options: await choicesOf(call, game, who) });
      return { head, characters };
    },
  ),
  route(
    {
      method: "POST",
      path: "/api/odds",
      name: "getOdds",
      summary: "The odds of an attack or a manoeuvre. Players get none that depend on a sheet of the GM's.",
      access: "commanders",
      cost: 2,
      body: OddsRequest,
      answer: answers.Odds,
    },
    async ({ adventure, as }, _, { command }): Promise<OddsBody> => {
      const { game, n: head } = await adventure.position();
      const sent = commandIn(command);
      // A power of the table's own making may be the GM's secret, and its odds would give its figures away.
      const mayBeSecret = as !== "gm" && game.powers.length > 0 && ["UseTrait", "CastSpell"].includes(sent.type);
      return { head, odds: (!mayBeSecret && oddsOf(game, sent, as)) || null };
    },
  ),
];
