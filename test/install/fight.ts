// Compiled and run against the installed package.
import { type Command, explain, openAdventure, type Result } from "sumula";

function accepted(result: Result): void {
  if (!result.ok) throw new Error(explain(result.problem, "en"));
}

const [iara, boar] = [crypto.randomUUID(), crypto.randomUUID()];
const commands: Command[] = [
  { type: "AddCharacters", owner: "player", ids: [iara], sheet: { name: "Iara", F: 3, H: 3, R: 2, A: 1, PdF: 0 } },
  { type: "AddCharacters", owner: "gm", ids: [boar], sheet: { name: "Boar", F: 1, H: 1, R: 1, A: 0, PdF: 0 } },
  { type: "StartFight", sides: [[iara], [boar]] },
];

// @ts-expect-error A type that had decayed to `any` would let this through.
({ type: "StartFight", sides: 2 }) satisfies Command;

const adventure = await openAdventure("fight.sumula", { create: true });
for (const command of commands) accepted(await adventure.send(command));
accepted(await adventure.play("initiative Iara[4] Boar[2]\nIara attacks Boar fa[5] fd[3]"));
const { characters, encounter } = await adventure.state();
const { rolls } = await adventure.audit();
await adventure.close();

// @ts-expect-error So would this.
characters[0]?.name satisfies number;

console.log(JSON.stringify({ winners: encounter?.winners, pv: characters.map(({ pv }) => pv), rolls: rolls.length }));
