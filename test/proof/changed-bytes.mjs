// Changes one byte of a file at a time and uses the result. It runs in a process of its own, which a driver may end.
import { readFileSync, writeFileSync } from "node:fs";
import { Failure, openAdventure, verifyAt } from "../../dist/index.js";

const [sound, runs] = [process.argv[2], Number(process.argv[3])];
const file = `${sound}.changed`;
const bytes = readFileSync(sound);
const { receipt } = await verifyAt(sound);
if (!receipt) throw new Error("the unchanged file does not verify");
const pageSize = bytes.readUInt16BE(16);

let seed = 1;
function below(limit) {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}
const some = (count, pick) => Array.from({ length: count }, pick);
const schemaStart = bytes.readUInt16BE(105);
const pageStart = () => pageSize * below(bytes.length / pageSize);
const offsets = [
  ...some(Math.min(runs, 108), (_, index) => (16 + index) % 108),
  ...some(runs, () => schemaStart + below(pageSize - schemaStart)),
  ...some(runs, () => pageStart() + below(16)),
  // Rows fill a page from its end, so this reaches the small tables of seeds and links.
  ...some(bytes.length / pageSize, (_, page) => (page + 1) * pageSize - 1 - below(8)),
  ...some(runs, () => below(bytes.length)),
  0,
];

const outcomes = {};
async function attempt(change, work) {
  let outcome;
  try {
    outcome = (await work())?.problem?.code ?? "ok";
  } catch (error) {
    if (error instanceof Failure) outcome = error.trouble.code;
    else console.error(`${change}: ${error.stack}`);
  }
  outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
}

for (const offset of offsets) {
  const changed = Buffer.from(bytes);
  changed[offset] = below(2) ? 0xff : changed[offset] ^ (1 << below(8));
  writeFileSync(file, changed);
  const change = `byte ${offset} as ${changed[offset]}`;
  await attempt(change, async () => {
    const verification = await verifyAt(file);
    if (verification.ok && verification.receipt !== receipt) throw new Error("another log was verified");
    return verification;
  });
  await attempt(change, async () => {
    const adventure = await openAdventure(file);
    await attempt(change, () => adventure.state());
    await attempt(change, () => adventure.audit());
    await attempt(change, () => adventure.store.links.list());
    await attempt(change, () => adventure.store.index.all(["a1"], 9));
    await attempt(change, () => adventure.play("rola 1d", { id: "once" }));
    await adventure.close();
  });
}
console.log(JSON.stringify(outcomes));
