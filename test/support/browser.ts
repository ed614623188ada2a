import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { expect } from "vitest";
import { program } from "./terminal.ts";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

const executablePath = process.env.SUMULA_TEST_CHROMIUM ?? onPath.find((path) => existsSync(path));

/** Whether the browser tests can run. If they cannot, it says so, or fails where they are required. */
export function hasChromium(): boolean {
  if (executablePath) return true;
  const reason = "no Chromium on PATH or in SUMULA_TEST_CHROMIUM";
  if (process.env.SUMULA_TEST_REQUIRE === "1")
    throw new Error(`The browser tests are required, but there is ${reason}`);
  process.stderr.write(`Skipped the browser tests: ${reason}.\n`);
  return false;
}

export const launch = () => chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });

/** Runs the built `sumula serve`. */
export async function serve(file: string, port = "0") {
  const child = spawn(process.execPath, [program, "serve", file, "--json", "--port", port], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  if (typeof line !== "string") throw new Error("sumula serve ended before it listened");
  const links: { gm: string; players: string } = JSON.parse(line);
  return {
    ...links,
    port: new URL(links.gm).port,
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

/** Runs in the page: makes it as poor as one on a LAN, and reports all that `fetch` brings, streams included. */
const eavesdropper = `
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.clipboard;
  addEventListener("securitypolicyviolation", (event) => reportFault("CSP: " + event.violatedDirective));
  const plainFetch = fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    (async () => {
      for await (const text of response.clone().body.pipeThrough(new TextDecoderStream())) reportHeard(text);
    })().catch(() => {});
    return response;
  };`;

export const laptop = { width: 1366, height: 768 };
export const phone = { width: 360, height: 740 };

/** One person, in a browser context of their own. */
export async function sit(browser: Browser, url: string, viewport = laptop, locale = "pt-BR") {
  const context = await browser.newContext({ viewport, locale, reducedMotion: "reduce" });
  const heard: string[] = [];
  const faults: string[] = [];
  const sent: { command?: { type: string; power?: object }; nonce: string }[] = [];
  await context.exposeFunction("reportHeard", (text: string) => heard.push(text));
  await context.exposeFunction("reportFault", (text: string) => faults.push(text));
  await context.addInitScript(eavesdropper);
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Asked for ${request.url()}`);
    if (request.url().includes("/api/commands")) sent.push(request.postDataJSON());
  });
  page.on("response", async (response) => {
    heard.push(JSON.stringify(response.headers()));
    if (!response.url().includes("/api/")) heard.push(await response.text().catch(() => ""));
  });
  await page.goto(url);
  const dialog = page.getByRole("dialog").last();
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  return {
    page,
    dialog,
    heard,
    faults,
    sent,
    button,
    tap: (name: string | RegExp) => button(name).first().click(),
    /** Taps a button of the dialog on top. */
    choose: (name: string | RegExp) => dialog.getByRole("button", { name, exact: true }).first().click(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    /** Waits for a character's card to say something. */
    shows: (name: string, hasText: string | RegExp) =>
      page.getByRole("article", { name, exact: true }).filter({ hasText }).first().waitFor(),
    inspect: (name: string) => inspect(page, name),
  };
}

export type Person = Awaited<ReturnType<typeof sit>>;

/** Checks the screen in both themes, with axe and for sideways scrolling. SUMULA_TEST_SHOTS names a folder for pictures. */
async function inspect(page: Page, name: string): Promise<void> {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const folder = process.env.SUMULA_TEST_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const options = JSON.stringify({ preload: false, resultTypes: ["violations"], ...only });
    const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${options})`);
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
  }
  const overflow = await page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");
  expect.soft(overflow, `${name} scrolls sideways`).toBe(0);
}
