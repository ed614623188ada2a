// What a user of the static site waits for, in Chromium with a profile on disk.
import { once } from "node:events";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { chromium } from "playwright-core";
import { launchOptions } from "../test/support/chromium.mjs";
import { staticHost } from "../test/support/static-host.mjs";
import { inTurn, milliseconds } from "./timing.mjs";

/** It lets the processes run for 1 ms in every 4, until `flag` is set. */
const dutyCycle = `
  const { pids, flag } = require("node:worker_threads").workerData;
  const signal = (name) => pids.forEach((pid) => { try { process.kill(pid, name); } catch {} });
  while (Atomics.wait(flag, 0, 0, 1) === "timed-out") {
    signal("SIGSTOP");
    Atomics.wait(flag, 0, 0, 3);
    signal("SIGCONT");
  }`;

/** Chromium's own throttling is a setting of a page, and the engine runs in a worker. So whole renderers are slowed. */
async function slowed(context, work) {
  const cdp = await context.browser().newBrowserCDPSession();
  const { processInfo } = await cdp.send("SystemInfo.getProcessInfo");
  const pids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const flag = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker(dutyCycle, { eval: true, workerData: { pids, flag } });
  await once(thread, "online");
  try {
    return await work();
  } finally {
    Atomics.store(flag, 0, 1);
    await once(thread, "exit");
  }
}

const button = (page, name) => page.getByRole("button", { name, exact: true });
const notation = (page) => page.getByLabel("Line of notation");

async function opened(context, url, file) {
  const page = await context.newPage();
  await page.goto(url);
  await page.getByText("Ready for use with no network.").waitFor();
  if (file) await page.locator("input[type=file]").setInputFiles(file);
  return page;
}

/** Counts the bytes until the example shows, in English. It leaves out what only the service worker fetches, in the background. */
export async function firstVisit(context, host) {
  const page = await context.newPage();
  const asked = new Set(["index.html"]);
  context.on("request", (request) => request.serviceWorker() || asked.add(request.url().slice(host.url.length)));
  await page.goto(host.url);
  await button(page, "Open the example").click();
  await notation(page).waitFor();
  await button(page, "Roll for everybody").waitFor();
  const sizes = new Map(host.sent.map(({ name, bytes }) => [name, bytes]));
  if (![...asked].some((name) => name.endsWith(".wasm"))) throw new Error("The worker's requests were not seen");
  await page.close();
  return [...asked].reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0);
}

/** From the tap to the frame after the story changes, and to the one after the turn does. It runs in the page. */
async function timesOfTap(tapped) {
  const began = performance.now();
  const shown = (selector) =>
    new Promise((resolve) => {
      const text = () => document.querySelector(selector).textContent;
      const before = text();
      const observer = new MutationObserver(() => {
        if (text() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
      });
      observer.observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true });
    });
  const [time, whole] = [shown(".story > li"), shown(".status-banner")];
  tapped.click();
  return { time: await time, whole: await whole };
}

async function rollTimes(context, url, files) {
  const sides = [];
  for (const file of files) {
    const page = await opened(context, url, file);
    await notation(page).waitFor();
    let turn = 0;
    sides.push(async () => {
      await page.bringToFront();
      await notation(page).fill(["Left attacks Right", "Right attacks Left"][turn++ % 2]);
      // A person's pause is long enough for the tab to let go of the file, so each roll pays for opening it.
      await page.waitForTimeout(500);
      return button(page, "Play").evaluate(timesOfTap);
    });
  }
  await inTurn(4, ...sides);
  return slowed(context, () => inTurn(15, ...sides));
}

async function verifying(context, url, file) {
  const page = await opened(context, url);
  return slowed(context, async () => {
    await page.evaluate(() => {
      const seen = { longest: 0, steps: new Set(), last: performance.now() };
      Object.assign(window, { seen });
      setInterval(() => {
        seen.longest = Math.max(seen.longest, performance.now() - seen.last);
        seen.last = performance.now();
        seen.steps.add(document.querySelector("progress")?.value || 0);
      }, 10);
    });
    const time = await milliseconds(async () => {
      await page.locator("input[type=file]").setInputFiles(file);
      await page.waitForFunction(() => document.querySelector(".verdict"), null, { polling: 200 });
    });
    const seen = await page.evaluate(() => ({ longest: window.seen.longest, steps: window.seen.steps.size - 1 }));
    await page.getByText("The log is verified.").waitFor({ timeout: 5000 });
    return { time, ...seen };
  });
}

/** `files` are two adventures that end in the duel, and `exported` is a long export. */
export async function siteFigures(files, exported, folder) {
  const host = await staticHost();
  const options = { ...launchOptions, locale: "en", viewport: { width: 360, height: 740 } };
  const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
  context.setDefaultTimeout(1_800_000);
  try {
    return {
      bytes: await firstVisit(context, host),
      rolls: await rollTimes(context, host.url, files),
      verify: await verifying(context, host.url, exported),
    };
  } finally {
    await context.close();
    host.stop();
  }
}
