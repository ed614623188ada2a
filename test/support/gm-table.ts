import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { expect, type TestContext } from "vitest";
import { laptop, openLink, phone, serve } from "./browser.ts";

/** Serves a new adventure, plays `lines` in it and opens the GM's link. */
export async function openTable(browser: Browser, { onTestFinished }: TestContext, lines = "", viewport = laptop) {
  const folder = mkdtempSync(join(tmpdir(), "sumula-browser-"));
  const server = await serve(join(folder, "mesa.sumula"));
  const headers = { Authorization: `Bearer ${new URL(server.gm).hash.slice(1)}`, "Content-Type": "application/json" };
  const play = async (lines: string) => {
    const request = { method: "POST", headers, body: JSON.stringify({ lines }) };
    expect(await (await fetch(new URL("/api/lines", server.gm), request)).json()).toHaveProperty("commits");
  };
  if (lines) await play(lines);
  const gm = await openLink(browser, server.gm, { viewport });
  const people = [gm];
  const state = async () => (await fetch(new URL("/api/state", server.gm), { headers })).json();
  async function invite(name: string) {
    await gm.tap(`Link para ${name}`);
    const url = await gm.page.getByRole("textbox", { name: `Link de ${name}` }).inputValue();
    const player = await openLink(browser, url, { viewport: phone });
    people.push(player);
    return player;
  }
  onTestFinished(async () => {
    for (const { page } of people) await page.context().close();
    await server.stop();
    rmSync(folder, { recursive: true });
    expect(people.flatMap(({ faults }) => faults)).toEqual([]);
  });
  return { ...gm, play, state, invite };
}
