import { describeEvents, plainText } from "@sumula/wording";
import { explain, openAdventure } from "../../packages/library/src/index.ts";

/** The same seeds, ids and times on every run. */
export function surroundings(salt = 0) {
  let count = 0;
  return {
    now: () => new Date(0),
    newSeed: () => `${salt}${++count}`.padStart(64, "0"),
    newId: () => `00000000-0000-7000-8000-${String(++count).padStart(12, "0")}`,
  };
}

/** A game in memory, played by lines of notation, with physical dice unless the script says otherwise. */
export async function game(script = "", options = surroundings()) {
  const adventure = await openAdventure(undefined, options);
  const table = {
    adventure,
    /** Plays lines that must be accepted, and returns their events. */
    async play(lines) {
      const result = await adventure.play(lines);
      if (!result.ok)
        throw new Error(`${lines.split("\n")[result.line - 1]?.trim()}: ${explain(result.problem, "en")}`);
      return result.commits.flatMap(({ events }) => events);
    },
    /** Plays a line that must be refused and change nothing, and returns the problem. */
    async refusal(line) {
      const before = JSON.stringify(await adventure.state());
      const result = await adventure.play(line);
      if (result.ok) throw new Error(`Accepted: ${line}`);
      if (JSON.stringify(await adventure.state()) !== before) throw new Error(`Changed the state: ${line}`);
      return result.problem;
    },
    state: (view) => adventure.state(view),
    encounter: async () => (await adventure.state()).encounter,
    character: async (name) => (await adventure.state()).characters.find((one) => one.name === name),
    pv: async (name) => (await table.character(name)).pv,
    pm: async (name) => (await table.character(name)).pm,
    /** A roll of the audit by its number; a negative one counts from the end. */
    roll: async (number) => (await adventure.audit()).rolls.at(number > 0 ? number - 1 : number),
    async story(view = {}, lang = "en") {
      const lines = [];
      for await (const passage of adventure.story(view)) {
        if (passage.kind === "action")
          lines.push(...describeEvents(passage.events, passage.names, lang).map(({ line }) => plainText(line)));
      }
      return lines;
    },
  };
  await table.play(`dados físicos\n${script}`);
  return table;
}
