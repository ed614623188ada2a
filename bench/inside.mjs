// What is measured inside one process. Each job has a process of its own, and prints its figures as JSON.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { MemoryStore } from "../packages/journal/src/event-store/memory-store.ts";
import { LogReader } from "../packages/journal/src/replay/log-reader.ts";
import { Adventure } from "../packages/library/src/adventure.ts";
import { openAdventure } from "../packages/library/src/index.ts";
import { storeAt } from "../packages/stores/src/locate.ts";
import { accepted, Campaign, copyInto, duel, duellist, exchange } from "./campaign.mjs";
import { idle } from "./idle.mjs";
import { inTurn, median, milliseconds } from "./timing.mjs";

const commandsPerBatch = 64;

const jobs = {
  idle,

  /** Writes each size of one campaign to a file, and ends them all with the same duel. */
  async files({ folder, sizes }) {
    const campaign = new Campaign();
    const made = {};
    for (const [name, { exchanges, ...size }] of Object.entries(sizes)) {
      const head = await campaign.growTo(size);
      const file = join(folder, `${name}.sumula`);
      const adventure = await campaign.copy(head, file);
      const { commits } = accepted(await adventure.play(`no screen\n${duel}\n${exchange.repeat(exchanges)}`));
      const attacks = commits.slice(-2 * exchanges);
      made[name] = { file, rolls: attacks.map(({ dice }) => dice[0].roll).reverse() };
      await adventure.log.saveIndex(await adventure.head());
      await adventure.close();
    }
    return made;
  },

  /** Copies a log to another store without verifying it. */
  async copy({ from, to }) {
    const [source, target] = [await storeAt(from, {}), await storeAt(to, { create: true })];
    const head = await (await copyInto(target, source)).head();
    await Promise.all([source.close(), target.close()]);
    return head;
  },

  async replay({ file }) {
    const { store } = await openAdventure(file);
    const head = await store.head();
    const stored = await store.read(1, head);
    const source = {
      where: file,
      read: async (from, to) => stored.slice(from - 1, to),
      snapshot: async () => undefined,
    };
    const parse = () => {
      for (const commit of stored) {
        JSON.parse(commit.public);
        JSON.parse(commit.private);
      }
    };
    const timed = (work) => async () => ({ time: await milliseconds(work) });
    const replay = () => new LogReader(source).positionAt(head);
    const [parsing, replaying] = await inTurn(31, timed(parse), timed(replay));
    return { parse: parsing.time, replay: replaying.time };
  },

  /** A batch is as long as the gap between snapshots, so each pays for one. */
  async command({ file, inMemory, fresh }) {
    const open = async (number) => {
      if (!inMemory && !fresh) return openAdventure(file);
      if (inMemory) return new Adventure(await copyInto(new MemoryStore(), (await openAdventure(file)).store));
      copyFileSync(file, `${file}.${number}`);
      return openAdventure(`${file}.${number}`);
    };
    await jobs.duel({ moves: [3000] });
    const times = [];
    let attack = await duellist(await open(0));
    for (let batch = 1; batch <= (inMemory ? 201 : 5); batch++) {
      if (fresh) attack = await duellist(await open(batch));
      await attack(2);
      times.push((await milliseconds(() => attack(commandsPerBatch))) / commandsPerBatch);
    }
    return { time: median(times) };
  },

  /** The time from the first attack of a new duel until each count of them has been made. */
  async duel({ moves, warmUp = 0 }) {
    if (warmUp > 0) await jobs.duel({ moves: [warmUp] });
    const adventure = await openAdventure();
    accepted(await adventure.play(duel));
    const attack = await duellist(adventure);
    const times = {};
    let [made, time] = [0, 0];
    for (const count of moves) {
      time += await milliseconds(() => attack(count - made));
      [made, times[count]] = [count, time];
    }
    return times;
  },
};

const [job, settings] = process.argv.slice(2);
console.log(JSON.stringify(await jobs[job](JSON.parse(settings))));
