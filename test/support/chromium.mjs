import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

export const executablePath = process.env.SUMULA_TEST_CHROMIUM ?? onPath.find((path) => existsSync(path));

const disabledFeatures = [
  // Each window would spend most of a second loading the address bar's popups, which no test opens.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats the features that use the network or delay input.
  "AimEnabled",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export const launchOptions = {
  executablePath,
  args: ["--disable-gpu", "--disable-quic", `--disable-features=${disabledFeatures}`],
};
