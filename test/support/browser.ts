import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { AxeResults } from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { executablePath, launchOptions } from "./chromium.mjs";
import { program } from "./terminal.ts";

/** Without Chromium, this reports that the tests are skipped, or throws if they are required. */
export function hasChromium(): boolean {
  if (executablePath) return true;
  const reason = "no Chromium on PATH or in SUMULA_TEST_CHROMIUM";
  if (process.env.SUMULA_TEST_REQUIRE === "1")
    throw new Error(`The browser tests are required, but there is ${reason}`);
  process.stderr.write(`Skipped the browser tests: ${reason}.\n`);
  return false;
}

export const launch = () => chromium.launch(launchOptions);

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

/** A page served on a LAN is not a secure context, so it lacks these APIs, though one on localhost has them. */
const removeSecureApis = `
  delete Crypto.prototype.subtle;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.locks;
  delete Navigator.prototype.clipboard;`;

/** The page pauses after every tap, before an automatic roll and before it reconnects. Its timeouts are not shortened. */
const shortenPauses = `
  const plainSetTimeout = setTimeout;
  window.setTimeout = (run, delay = 0, ...rest) => plainSetTimeout(run, delay < 5000 ? delay / 20 : delay, ...rest);`;

const reportViolations = `
  addEventListener("securitypolicyviolation", (event) => reportFault("CSP: " + event.violatedDirective));`;

/** Playwright cannot read a response that is still streaming, so the page reports what `fetch` receives. */
const reportFetches = `
  const plainFetch = fetch;
  window.fetch = async (...request) => {
    const response = await plainFetch(...request);
    (async () => {
      for await (const text of response.clone().body.pipeThrough(new TextDecoderStream())) reportReceived(text);
    })().catch(() => {});
    return response;
  };`;

export const laptop = { width: 1366, height: 768 };
export const phone = { width: 360, height: 740 };

/**
 * Opens a link in a new browser context. The test must check that `faults` stays empty.
 * With `record`, `received` collects all that the server sends to the page. With `secure`, the page keeps the APIs
 * of a secure context.
 */
export async function openLink(
  browser: Browser,
  url: string,
  { viewport = laptop, locale = "pt-BR", record = false, secure = false } = {},
) {
  const context = await browser.newContext({ viewport, locale, reducedMotion: "reduce" });
  const received: string[] = [];
  const faults: string[] = [];
  const sent: { command?: { type: string; power?: object }; nonce: string }[] = [];
  await context.exposeFunction("reportFault", (text: string) => faults.push(text));
  await context.addInitScript((secure ? "" : removeSecureApis) + shortenPauses + reportViolations);
  if (record) {
    await context.exposeFunction("reportReceived", (text: string) => received.push(text));
    await context.addInitScript(reportFetches);
    context.on("response", async (response) => {
      received.push(JSON.stringify(response.headers()));
      if (!response.url().includes("/api/")) received.push(await response.text().catch(() => ""));
    });
  }
  const page = await context.newPage();
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Asked for ${request.url()}`);
    if (request.url().includes("/api/commands")) sent.push(request.postDataJSON());
  });
  await page.goto(url);
  const dialog = page.getByRole("dialog").last();
  const button = (name: string | RegExp) => page.getByRole("button", { name, exact: true });
  return {
    page,
    dialog,
    received,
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
    inspect: async (name: string) => faults.push(...(await faultsOnScreen(page, name))),
  };
}

export type Person = Awaited<ReturnType<typeof openLink>>;

const axeSource = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Checks the screen with axe in both themes, and for sideways scrolling. SUMULA_TEST_SHOTS names a folder for pictures. */
async function faultsOnScreen(page: Page, name: string): Promise<string[]> {
  const faults: string[] = [];
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(axeSource);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    const folder = process.env.SUMULA_TEST_SHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
    // The themes differ only in colour, so the other rules run once.
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast"] } : {};
    const options = JSON.stringify({ preload: false, resultTypes: ["violations"], ...only });
    const violations = await page.evaluate<AxeResults["violations"]>(`axe.run(${options}).then((it) => it.violations)`);
    for (const { id, impact, nodes } of violations) {
      if (impact === "serious" || impact === "critical")
        faults.push(`${name}, ${colorScheme}, ${id}: ${nodes[0]?.html}`);
    }
  }
  const overflow = await page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth");
  return overflow === 0 ? faults : [...faults, `${name} scrolls sideways`];
}
