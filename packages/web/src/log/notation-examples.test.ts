import { parseLine } from "@sumula/notation";
import { v7 } from "uuid";
import { expect, test } from "vitest";
import { samples } from "../characters/samples.ts";
import { exampleLines } from "./notation-examples.ts";

const names = [...samples.map(({ sheet }) => sheet.name), "Sapo 1", "Toad 1"];
const context = { characters: names.map((name) => ({ id: v7(), name })), newId: v7 };

test.each(exampleLines)("$pt is one command, the same in English", ({ pt, en }) => {
  const [first, second] = [pt, en].map((line) => parseLine(line, context));
  expect(first.commands).toHaveLength(1);
  expect(second).toMatchObject({ ok: true, commands: [{ type: first.commands[0].type }] });
});
