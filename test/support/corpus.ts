import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { importAdventure, openAdventure, verifyAt, wordsOf } from "../../packages/library/src/index.ts";

// A release wrote each folder test/frozen/rules-N/. Never write one again: mend the program.
// NAME.jsonl.br is the GM's export of a log, and NAME.readings.json.br has its receipt and what `readingsAs` gave for
// each viewer. A long log has only some of those readings.
export const frozen = (path) => new URL(`../frozen/${path}`, import.meta.url);
const unpacked = (path) => brotliDecompressSync(readFileSync(frozen(path))).toString();

const viewers = ["gm", "players"];
const langs = ["pt", "en"];
const formats = ["jsonl", "csv", "md", "html", "script"];
const commitsBetweenStates = 10;

/** The versions of the rules that have been released. The format and the types of each have the same number. */
export const releasedVersions = [1, 2];

/** The names of one version's logs, such as "rules-1/players". */
export const logsOf = (version) =>
  readdirSync(frozen(`rules-${version}`))
    .flatMap((file) => /^(.+)\.jsonl\.br$/.exec(file)?.[1] ?? [])
    .map((name) => `rules-${version}/${name}`)
    .sort();

export const logNames = releasedVersions.flatMap(logsOf);

const typesOf = (schema) => (schema.options ? schema.options.flatMap(typesOf) : [schema.shape.type.value]);

/** The types of command or of event that a released version has. */
export function typesIn(version, schema) {
  const declared = readFileSync(frozen(`types-${version}/index.d.ts`), "utf8");
  return typesOf(schema).filter((type) => declared.includes(`"${type}"`));
}

/** What the release gave for a log: `{ receipt, gm: { data, texts }, players: { data, texts } }`. */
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
  const file = temporaryFile(unpacked(`${name}.jsonl.br`));
  const verdict = await importAdventure(file, `${file}.sumula`);
  expect(verdict.problem, `the flaw in ${name}`).toBeUndefined();
  const adventure = await openAdventure(`${file}.sumula`);
  onTestFinished(() => adventure.close());
  return adventure;
}

/** The whole commits of a log, as the GM reads them. */
export async function commitsOf(name) {
  const copy = await openAdventure(temporaryFile(unpacked(`${name}.jsonl.br`)));
  onTestFinished(() => copy.close());
  return all(copy.commits());
}

/** What the library reads from an open adventure for one viewer, under the keys that are wanted. */
export async function readingsAs(adventure, as, receipt, isWanted = (_key) => true) {
  const [story, feed] = [await all(adventure.story({ as })), await all(adventure.feed({ as }))];
  const data = {
    verification: () => adventure.verify({ as, receipt }),
    state: () => adventure.state({ as }),
    story: () => story,
    audit: () => adventure.audit({ as }),
    statistics: () => adventure.statistics({ as }),
    feed: () => feed,
    sessions: async () =>
      Promise.all((await adventure.sessions()).map(({ number }) => adventure.summary({ as, session: number }))),
  };
  for (let at = commitsBetweenStates; at < feed.length; at += commitsBetweenStates) {
    data[`state at ${at}`] = () => adventure.state({ as, at });
  }
  const texts = {};
  for (const lang of langs) {
    const wordsIn = (items) => items.flatMap((item) => (item.events ? wordsOf(item, lang) : [])).join("\n");
    texts[`story in ${lang}`] = () => wordsIn(story);
    texts[`feed in ${lang}`] = () => wordsIn(feed);
    for (const format of formats) {
      texts[`${format} in ${lang}`] = async () => (await all(adventure.export(format, { as, lang }))).join("");
    }
  }
  async function read(readers) {
    const values = {};
    for (const key of Object.keys(readers).filter(isWanted)) values[key] = await readers[key]();
    return values;
  }
  return { data: await read(data), texts: await read(texts) };
}

/** The only wordings that differ from those of release 1.0.0, which were wrong: each as it is now, and as it was. */
const corrections: [RegExp, string][] = [
  [/Nenhuma ação retida pôde ser retomada/g, "Retomadas as ações retidas"],
  [/No held action could be resumed/g, "The held actions are tried again"],
  [/ não ataca nesta rodada/g, " fica sem agir"],
  [/ makes no attack this round/g, " does not act"],
  [/(falta .* rolar )cura/g, "$1dano"],
  [/(waiting for .*s )healing/g, "$1damage"],
  [/ (<span[^>]*>)?(do veículo|of the vehicle)(<\/span>)?/g, ""],
];

const asReleased = (name, text) =>
  name.startsWith("rules-1/") ? corrections.reduce((it, [now, was]) => it.replace(now, was), text) : text;

/**
 * Checks that a log verifies against its receipt and reads as it did in the release, for both viewers.
 * Data may have gained fields, and texts must be equal but for `corrections`. It must be called inside a test.
 */
export async function expectSameAsReleased(name) {
  const released = releasedReadings(name);
  const { receipt } = released;
  const adventure = await openLog(name);
  expect(await adventure.receipt(), `${name}: receipt`).toBe(receipt);
  for (const as of viewers) {
    const { data, texts } = released[as];
    const readings = await readingsAs(adventure, as, receipt, (key) => key in data || key in texts);
    if (texts["jsonl in pt"]) {
      const verdict = await verifyAt(temporaryFile(texts["jsonl in pt"]), { receipt });
      expect(verdict, `${name} as ${as}: the released export`).toMatchObject({ ok: true, as, receipt });
    }
    for (const [key, value] of Object.entries(data)) {
      expect(JSON.parse(JSON.stringify(readings.data[key])), `${name} as ${as}: ${key}`).toMatchObject(value);
    }
    for (const [key, text] of Object.entries(texts)) {
      expect(asReleased(name, readings.texts[key]), `${name} as ${as}: ${key}`).toBe(text);
    }
  }
}
