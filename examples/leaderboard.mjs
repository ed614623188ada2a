// Who has dealt the most damage. Run it with: node examples/leaderboard.mjs market.sumula
import { openAdventure } from "sumula";

/** @type {import("sumula").Projection<Record<string, { name: string, damage: number }>>} */
const leaderboard = {
  initial: {},
  // A corrected or voided blow needs no code here: the fold is only shown what stands.
  fold(board, event, { names }) {
    if (event.type !== "BlowResolved" || !event.attacker || !event.damage) return board;
    const damage = (board[event.attacker]?.damage ?? 0) + event.damage;
    return { ...board, [event.attacker]: { name: names[event.attacker] ?? "?", damage } };
  },
};

const adventure = await openAdventure(process.argv[2] ?? "market.sumula");
const { value } = await adventure.project(leaderboard);
await adventure.close();

for (const { name, damage } of Object.values(value).sort((a, b) => b.damage - a.damage))
  console.log(`${damage}\t${name}`);
