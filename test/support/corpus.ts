import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { importAdventure, openAdventure, verifyAt, wordsOf } from "../../packages/library/src/index.ts";

// Release 1.0.0 wrote the files in test/frozen/rules-1/. Never write them again: mend the program.
// NAME.jsonl.br is the GM's export of a log, and NAME.readings.json.br is what `readingsOf` gave for it.
const folder = new URL("../frozen/rules-1/", import.meta.url);
const unpacked = (file) => brotliDecompressSync(readFileSync(new URL(file, folder))).toString();

const viewers = ["gm", "players"];
const langs = ["pt", "en"];
/** The formats of release 1.0.0. The corpus holds no export in a later one. */
const formats = ["jsonl", "csv", "md", "html", "script"];
const commitsBetweenStates = 10;

export const logNames = readdirSync(folder)
  .flatMap((file) => /^(.+)\.jsonl\.br$/.exec(file)?.[1] ?? [])
  .sort();

/** The GM's jsonl export of a log. */
export const exportOf = (name) => unpacked(`${name}.jsonl.br`);

/** What the release gave for a log, in the shape of `readingsOf`. */
export const releasedReadings = (name) => JSON.parse(unpacked(`${name}.readings.json.br`));

export async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** Writes a file in a folder of its own, which is removed when the running test ends. */
export function temporaryFile(text) {
  const directory = mkdtempSync(join(tmpdir(), "sumula-corpus-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  const file = join(directory, "log.jsonl");
  writeFileSync(file, text);
  return file;
}

/** Imports a log into a new adventure, which is closed when the running test ends. */
export async function openLog(name) {
  const file = temporaryFile(exportOf(name));
  const verdict = await importAdventure(file, `${file}.sumula`);
  expect(verdict.problem, `the flaw in ${name}`).toBeUndefined();
  const adventure = await openAdventure(`${file}.sumula`);
  onTestFinished(() => adventure.close());
  return adventure;
}

/** The whole commits of a log, as the GM reads them. */
export const commitsOf = async (name) => all((await openLog(name)).commits());

export async function readingsAs(adventure, as, receipt) {
  const story = await all(adventure.story({ as }));
  const data = {
    verification: await adventure.verify({ as, receipt }),
    state: await adventure.state({ as }),
    story,
    audit: await adventure.audit({ as }),
    statistics: await adventure.statistics({ as }),
    feed: await all(adventure.feed({ as })),
  };
  const head = await adventure.head();
  for (let at = commitsBetweenStates; at < head; at += commitsBetweenStates) {
    data[`state at ${at}`] = await adventure.state({ as, at });
  }
  const texts = {};
  for (const lang of langs) {
    const wordsIn = (items) => items.flatMap((item) => (item.events ? wordsOf(item, lang) : [])).join("\n");
    texts[`story in ${lang}`] = wordsIn(story);
    texts[`feed in ${lang}`] = wordsIn(data.feed);
    for (const format of formats) {
      texts[`${format} in ${lang}`] = (await all(adventure.export(format, { as, lang }))).join("");
    }
  }
  return { data, texts };
}

/** What the library reads from an open adventure, as JSON: `{ receipt, gm: { data, texts }, players: { data, texts } }`. */
export async function readingsOf(adventure) {
  const readings = { receipt: await adventure.receipt() };
  for (const as of viewers) readings[as] = await readingsAs(adventure, as, readings.receipt);
  return JSON.parse(JSON.stringify(readings));
}

/** The only wordings that differ from the release's, which were wrong: each as it is now, and as it was. */
const corrections: [RegExp, string][] = [
  [/Nenhuma ação retida pôde ser retomada/g, "Retomadas as ações retidas"],
  [/No held action could be resumed/g, "The held actions are tried again"],
  [/ não ataca nesta rodada/g, " fica sem agir"],
  [/ makes no attack this round/g, " does not act"],
  [/(falta .* rolar )cura/g, "$1dano"],
  [/(waiting for .*s )healing/g, "$1damage"],
  [/ (<span[^>]*>)?(do veículo|of the vehicle)(<\/span>)?/g, ""],
];

const asReleased = (text) => corrections.reduce((it, [now, was]) => it.replace(now, was), text);

/**
 * Checks that a log verifies against its receipt and reads as it did in the release, for both viewers.
 * Data may have gained fields, and texts must be equal but for `corrections`. It must be called inside a test.
 */
export async function expectSameAsReleased(name) {
  const released = releasedReadings(name);
  const { receipt } = released;
  const readings = await readingsOf(await openLog(name));
  expect(readings.receipt, `${name}: receipt`).toBe(receipt);
  for (const as of viewers) {
    const { data, texts } = released[as];
    const verdict = await verifyAt(temporaryFile(texts["jsonl in pt"]), { receipt });
    expect(verdict, `${name} as ${as}: the released export`).toMatchObject({ ok: true, as, receipt });
    for (const [key, value] of Object.entries(data)) {
      expect(readings[as].data[key], `${name} as ${as}: ${key}`).toMatchObject(value);
    }
    for (const [key, text] of Object.entries(texts)) {
      expect(asReleased(readings[as].texts[key]), `${name} as ${as}: ${key}`).toBe(text);
    }
  }
}
