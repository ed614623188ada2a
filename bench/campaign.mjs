import { running } from "../packages/domain/src/model/state.ts";
import { latestSnapshot } from "../packages/journal/src/event-store/codecs/snapshot-codec.ts";
import { MemoryStore } from "../packages/journal/src/event-store/memory-store.ts";
import { Adventure } from "../packages/library/src/adventure.ts";
import { explain } from "../packages/library/src/index.ts";
import { storeAt } from "../packages/stores/src/locate.ts";

/** The same seeds and ids, and so the same game, on every run. */
export function surroundings() {
  let count = 0;
  return {
    newSeed: () => `${++count}`.padStart(64, "0"),
    newId: () => `00000000-0000-7000-8000-${String(++count).padStart(12, "0")}`,
  };
}

export function accepted(result) {
  if (!result.ok) throw new Error(explain(result.problem, "en"));
  return result;
}

const party = `rules dodge
  sheet Iara: F3 H3 R3 A1 PdF0; Acceleration, Acrobatics, Special Attack (F)
  sheet Tadeu: F1 H2 R4 A2 PdF3
  sheet Nina: F2 H4 R2 A1 PdF2; Acrobatics`;

const foes = ["Bandit: F2 H2 R2 A1 PdF1", "Ogre: F4 H1 R3 A2 PdF0", "Archer: F0 H3 R2 A1 PdF3; Acceleration"];
const manoeuvres = [
  ["Burst", "Intercept", "Herd"],
  ["Zigzag", "Burst", "Stunt"],
];
const longestEncounter = 12;

/** A party that fights and chases new foes, rests, and has a roll corrected or an action undone now and then. */
export class Campaign {
  store = new MemoryStore();
  adventure = new Adventure(this.store, surroundings());
  events = 0;
  #encounters = 0;
  #sessions = 0;

  #count(result) {
    for (const { events } of result.commits ?? []) this.events += events.length;
    return result;
  }

  async #play(lines) {
    accepted(this.#count(await this.adventure.play(lines)));
  }

  async #send(command) {
    return this.#count(await this.adventure.send({ ...command, pace: "whole" }));
  }

  async #turn({ characters, phase }, encounter, number) {
    const [character] = encounter.toAct;
    const { side } = encounter.participants.find(({ id }) => id === character);
    if (encounter.kind === "chase") {
      const runner = phase === "attacks" ? undefined : encounter.teams[side];
      const { next } = (await this.adventure.state()).encounter;
      const id = runner?.id ?? encounter.participants.find(({ name }) => name === next).id;
      const manoeuvre = manoeuvres[encounter.teams.findIndex((one) => one.id === id)][number % 3];
      if ((await this.#send({ type: "DeclareManoeuvre", character: id, manoeuvre })).ok) return;
      if ((await this.#send({ type: "DeclareManoeuvre", character: id })).ok) return;
      return this.#play("end");
    }
    const standing = encounter.participants.filter((one) => one.side !== side && !characters[one.id].fallen);
    const { F, PdF } = characters[character].profile.sheet;
    const attack = { type: "Attack", character, stat: F >= PdF ? "F" : "PdF", targets: [standing[0]?.id] };
    if (number % 4 === 0 && (await this.#send({ ...attack, reactions: [{ reaction: "dodge" }] })).ok) return;
    if (!(await this.#send(attack)).ok) accepted(await this.#send({ type: "Pass", character }));
  }

  async #encounter() {
    const number = this.#encounters++;
    if (number === 0) await this.#play(party);
    // The first session is short, so that a small log has all of it.
    if (number === 0 || number % 20 === 4) await this.#play(`session Night ${++this.#sessions}`);
    await this.#play(`npc 2x ${foes[number % foes.length]}\n> The road bends, and somebody is waiting.`);
    const { characters } = await this.adventure.state();
    const [first, second] = characters.filter(({ owner }) => owner === "gm").map(({ name }) => name);
    const scene =
      number % 2 === 0 ? `fight Iara, Tadeu, Nina vs ${first}, ${second}` : `chase Iara after ${first}; gap 8`;
    await this.#play(`${number % 5 === 0 ? "screen" : "no screen"}\n${scene}\ninitiative`);
    for (let turn = 1; ; turn++) {
      const { game: table, ledger } = await this.adventure.position();
      const encounter = running(table);
      if (!encounter) break;
      if (encounter.round > longestEncounter) await this.#play("end");
      else if (turn === 3 && number % 7 === 0) await this.#play("undo");
      else if (turn === 5 && number % 6 === 0) this.#count(await this.adventure.play(`reroll #${ledger.rolls - 3}`));
      else await this.#turn(table, encounter, turn);
      if ((await this.adventure.state()).held > 0) await this.#play("drop all");
    }
    await this.#play(`retire ${first}\nretire ${second}\nrest 8 hours`);
  }

  /** Plays whole encounters until the log has that many actions and events. */
  async growTo({ actions = 0, events = 0 }) {
    while ((await this.adventure.position()).ledger.actions < actions || this.events < events) await this.#encounter();
    return this.store.head();
  }

  /** Its first commits, as an adventure in a file. */
  async copy(head, file) {
    return new Adventure(await copyInto(await storeAt(file, { create: true }), this.store, head));
  }
}

/** Copies a log with its seeds and snapshots. */
export async function copyInto(store, from, upTo) {
  const head = upTo ?? (await from.head());
  const snapshots = [];
  for (let one = await latestSnapshot(from, head); one; one = await latestSnapshot(from, one.n - 1))
    snapshots.push(one);
  const [commits, seeds] = [await from.read(1, head), await from.seeds()];
  await store.append(0, { commits, seeds, snapshots: snapshots.reverse() });
  return store;
}

/** Two who cannot fall, so that every size of log is measured at the same kind of moment. */
export const duel = `sheet Left: F3 H2 R3 A1 PdF0; 1000000 PV
  sheet Right: F3 H2 R3 A1 PdF0; 1000000 PV
  fight Left vs Right
  initiative Left[6] Right[1]`;

export const exchange = "Left attacks Right\nRight attacks Left\n";

/** Gives a function that sends the duel's next attacks, one command each. */
export async function duellist(adventure) {
  const { characters } = await adventure.state();
  const ids = ["Left", "Right"].map((name) => characters.find((one) => one.name === name).id);
  let turn = 0;
  return async (count = 1) => {
    for (const last = turn + count; turn < last; turn++) {
      const [character, target] = [ids[turn % 2], ids[(turn + 1) % 2]];
      accepted(await adventure.send({ type: "Attack", character, stat: "F", targets: [target], pace: "whole" }));
    }
  };
}
