import { readFileSync } from "node:fs";
import { currentRules, normaliseName } from "@sumula/domain";
import { expect, onTestFinished, test } from "vitest";
import { programFor } from "../packages/cli/src/program.ts";
import { Terminal } from "../packages/cli/src/terminal.ts";
import * as words from "../packages/notation/src/play/words.ts";

// What other programs are written against. `npx vitest run test/surface.test.ts -u` accepts a change:
// do so only when the diff under test/surface/ adds, since nothing released may be renamed or removed.
// test/types.test.ts holds the structure of the types, an adventure's methods and the error codes.

const text = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const pinned = (name, lines) => expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`surface/${name}.txt`);

const { exports: entries } = JSON.parse(text("package.json"));
const built = (subpath) => import(new URL(`../${entries[subpath].default}`, import.meta.url).href);

function brief(key, part) {
  if (part?.format === "uuid") return "uuid";
  return ["description", "summary"].includes(key) && typeof part === "string" ? undefined : part;
}

/** One line for each part of a document, down to a depth at which a line is short enough to read in a diff. */
function outline(value, path = "") {
  const flat = JSON.stringify(value, (key, part) => brief(key, part));
  if (flat.length <= 600 || typeof value !== "object") return [`${path} ${flat}`];
  return Object.entries(JSON.parse(flat)).flatMap(([key, part]) =>
    outline(part, `${path}/${part?.properties?.type?.const ?? key}`),
  );
}

const namesIn = (declarations) =>
  [...declarations.matchAll(/export (?:type )?\{([^}]*)\}|export (?:interface|type) (\w+)/g)].flatMap(
    ([, list, name]) => (list ?? name).split(",").flatMap((item) => item.trim().split(" ").at(-1) || []),
  );

/** The declarations that an entry point leads to, without their comments. */
function declarationsFrom(path, seen = new Map()) {
  if (seen.has(path)) return seen;
  seen.set(path, text(path).replace(/\/\*[\s\S]*?\*\//g, ""));
  for (const [, target] of seen.get(path).matchAll(/export type \* from "(\.[^"]+)"/g)) {
    declarationsFrom(new URL(target.replace(/\.[jt]s$/, ".d.ts"), `file:///${path}`).pathname.slice(1), seen);
  }
  return seen;
}

test("the names that the package exports", async () => {
  const lines = [];
  for (const subpath of Object.keys(entries).filter((key) => entries[key].types)) {
    const values = Object.entries(await built(subpath)).map(([name, value]) => `${subpath} ${typeof value} ${name}`);
    const types = [...declarationsFrom(entries[subpath].types).values()]
      .flatMap(namesIn)
      .map((name) => `${subpath} declares ${name}`);
    lines.push(...values.sort(), ...types.sort());
  }
  await pinned("exports", lines);
});

test("the commands and their flags", () => {
  const lines = programFor(new Terminal("en", false)).commands.flatMap((command) => [
    `${command.name()} ${command.usage()}`,
    ...command.options.map(({ flags, argChoices = [] }) => `${command.name()} ${flags} ${argChoices.join("|")}`.trim()),
  ]);
  return pinned("commands", lines);
});

test("the schemas of commands and events", async () =>
  pinned("schemas", outline(await (await built(".")).jsonSchemas())));

test("the routes and their bodies", async () => {
  const adventure = await (await built(".")).openAdventure();
  const server = await (await built("./server")).serve(adventure, { port: 0 });
  onTestFinished(() => server.close());
  const { paths, components } = await (await fetch(new URL("/openapi.json", server.gm.urls[0]))).json();
  const { Command, Declaration: _, Event, ...bodies } = components.schemas;
  expect([Command, Event]).toEqual([expect.any(Object), expect.any(Object)]);
  await pinned("routes", outline({ paths, bodies }));
});

test("the notation's words, and the ids and names of the rules' entries", () => {
  const keywords = Object.values(words)
    .filter((table) => table.constructor === Object)
    .flatMap((table) =>
      Object.entries(table).map(
        ([meaning, spellings]) => `${meaning}: ${words.allOf(spellings).map(normaliseName).join(", ")}`,
      ),
    );
  const named = [...currentRules.entries].map(
    ([id, { kind, name, aliases = [] }]) => `${kind} ${id}: ${[name.pt, name.en, ...aliases].join(", ")}`,
  );
  return pinned("notation", [...keywords, ...named]);
});
