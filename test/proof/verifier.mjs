// A verifier written from docs/log.md alone. It shares no code with the packages.
// Usage: node verifier.mjs EXPORT.jsonl [RECEIPT]
import { createHash, createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function check(holds, complaint) {
  if (!holds) throw new Error(complaint);
}

export function draw(seed, counter, count, nonce = "") {
  let faces = [];
  for (let block = 0; faces.length < count; block++) {
    const bytes = [...createHmac("sha256", seed).update(`${counter}:${nonce}:${block}`).digest()];
    faces = [...faces, ...bytes.filter((byte) => byte < 252).map((byte) => (byte % 6) + 1)];
  }
  return faces.slice(0, count);
}

export function verify(bytes, receipt) {
  const [first, ...lines] = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes).split("\n");
  check(lines.pop() === "", "no final newline");
  const { as } = JSON.parse(first);
  const hashes = ["0".repeat(64)];
  const streams = { open: { counters: [], dice: [] }, secret: { counters: [], dice: [] } };
  let [adventure, recomputed] = ["", 0];

  for (const line of lines) {
    const n = hashes.length;
    const start = line.indexOf('"public":') + '"public":'.length;
    const end = as === "gm" ? line.indexOf(',"private":') : -1;
    const [open, rest] = [line.slice(start, end), line.slice(end + ',"private":'.length, -1)];
    const privateHash = as === "gm" ? sha256(rest) : JSON.parse(line).privateHash;
    const hash = sha256(`${hashes.at(-1)}\n${open}\n${privateHash}`);
    const tail = as === "gm" ? `,"private":${rest}` : "";
    check(line === `{"n":${n},"hash":"${hash}","privateHash":"${privateHash}","public":${open}${tail}}`, `commit ${n}`);
    hashes.push(hash);

    const commit = JSON.parse(open);
    check([1, 2].includes(commit.format) && commit.n === n, `commit ${n}: format or number`);
    for (const [index, shown] of commit.dice.entries()) {
      const die = { ...shown, ...(as === "gm" && JSON.parse(rest).dice[index]) };
      if (die.source !== "program") continue;
      const stream = streams[die.secret ? "secret" : "open"];
      stream.counters.push(die.counter);
      if (die.faces) stream.dice.push({ n, ...die });
    }
    for (const event of commit.events) {
      const stream = streams[event.stream];
      if (event.type === "AdventureOpened") adventure = event.adventure;
      if (event.type === "SeedCommitted") Object.assign(stream, { hash: event.hash, dice: [] });
      if (event.type !== "SeedRevealed") continue;
      check(sha256(event.seed) === stream.hash, `commit ${n}: seed`);
      for (const { n: at, faces, counter, nonce } of stream.dice) {
        check(String(draw(event.seed, counter, faces.length, nonce)) === String(faces), `commit ${at}: die`);
        recomputed++;
      }
    }
  }

  for (const { counters } of Object.values(streams)) {
    const isGapless = counters.sort((a, b) => a - b).every((counter, index) => counter === index + 1);
    check(isGapless, "a counter skips or repeats");
  }
  const header = { sumula: "export", format: 1, as, adventure, length: lines.length, head: hashes.at(-1) };
  check(["gm", "players"].includes(as) && first === JSON.stringify(header), "header");
  const receiptAt = (length) => `${adventure.slice(-8)}-${length}-${hashes[length]?.slice(0, 40)}`;
  check(!receipt || receipt === receiptAt(Number(receipt.split("-")[1])), "receipt");
  return { receipt: receiptAt(lines.length), recomputed };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  console.log(verify(readFileSync(process.argv[2]), process.argv[3]));
}
