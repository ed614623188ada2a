// Preloaded into a measured command: writes its peak resident memory, in kB, to descriptor 3.
const { existsSync, readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  // On Linux maxRSS also counts the process that this one was forked from.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  writeSync(3, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
});
