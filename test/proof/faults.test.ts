import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import Database from "libsql";
import { beforeAll, describe, expect, test } from "vitest";
import { openAdventure } from "../../packages/library/src/index.ts";
import { cli, evening, finished, scratch, spawned, sumula } from "./records.ts";

const path = scratch();
const sound = path("sound.sumula");
const longScript = `> ${"chuva ".repeat(1000)}\n`.repeat(100);

beforeAll(async () => {
  chmodSync(path(), 0o755);
  expect((await sumula(["play", sound, "-"], `${evening}\n${"rola 1d\n".repeat(60)}`)).status).toBe(0);
});

function copyOf(name, sql) {
  copyFileSync(sound, path(name));
  if (sql) {
    const database = new Database(path(name));
    database.exec(sql);
    database.close();
  }
  return path(name);
}

function expectRefusal({ status, out, err }, cause) {
  expect({ status, out, err }).toEqual({ status: 1, out: "", err: expect.stringMatching(cause) });
  expect(err.trimEnd()).not.toContain("\n");
}

test("eight processes write at once to a new file, with none lost and none doubled", async () => {
  const file = path("crowd.sumula");
  const marks = Array.from({ length: 8 }, (_, writer) => [1, 2].map((turn) => `${writer}.${turn}`));
  await Promise.all(
    marks.map(async (own) => {
      for (const mark of own)
        expect(await spawned(["play", file, "-"], `> ${mark}\nrola 1d`)).toMatchObject({ status: 0, err: "" });
    }),
  );
  const adventure = await openAdventure(file);
  const told = [];
  for await (const { command } of adventure.commits()) if (command.type === "Narrate") told.push(command.text);
  expect(told.sort()).toEqual(marks.flat());
  expect(await adventure.verify()).toMatchObject({ ok: true, commits: 33, dice: { unrevealed: 16 } });
  await adventure.close();
});

test("of two processes that append at one number, exactly one wins", async () => {
  const file = copyOf("race.sumula");
  const writer = `
    const { openAdventure } = await import(${JSON.stringify(new URL("../../dist/index.js", import.meta.url))});
    const adventure = await openAdventure(process.argv[1]);
    const expected = await adventure.head();
    console.error("ready");
    for await (const _ of process.stdin);
    const { problem } = await adventure.play("rola 1d", { expected });
    console.log(problem?.code ?? "stored");`;
  const children = [1, 2].map(() => spawn(process.execPath, ["--input-type=module", "-e", writer, file]));
  await Promise.all(children.map(({ stderr }) => once(stderr, "data")));
  const results = await Promise.all(children.map((child) => finished(child)));
  expect(results.map(({ out }) => out).sort()).toEqual(["conflict\n", "stored\n"]);
  const [before, after] = [await openAdventure(sound), await openAdventure(file)];
  expect(await after.verify()).toMatchObject({ ok: true, commits: (await before.head()) + 1 });
  await Promise.all([before.close(), after.close()]);
});

test("opening a file again does not drop the lock that this process holds on it", async () => {
  const file = copyOf("locked.sumula");
  const first = await openAdventure(file);
  const probe = 'new (require("libsql"))(process.argv[1], { timeout: 0 }).exec("BEGIN IMMEDIATE")';
  const second = await first.store.hold(async () => {
    const opened = await openAdventure(file);
    expect(String(spawnSync(process.execPath, ["-e", probe, file]).stderr)).toContain("database is locked");
    return opened;
  });
  await Promise.all([first.close(), second.close()]);
});

test.each([
  ["to write", "BEGIN IMMEDIATE"],
  ["to read", "BEGIN; SELECT * FROM commits"],
])("while another program has locked the file %s, only writes wait", async (name, lock) => {
  const file = copyOf(name);
  const adventure = await openAdventure(file);
  const head = await adventure.head();
  const other = new Database(file);
  other.exec(lock);
  const writes = Promise.all([adventure.play("> Chove."), adventure.store.links.put("a", "{}")]);
  for (let turn = 0; turn < 10; turn++) {
    expect(await Promise.race([writes, sleep(10, "waiting")])).toBe("waiting");
    expect(await adventure.head()).toBe(head);
  }
  await expect(adventure.store.index.clear()).rejects.toMatchObject({ trouble: { code: "busy" } });
  other.exec("ROLLBACK");
  expect((await writes)[0]).toMatchObject({ ok: true });
  await adventure.close();
});

test("a read waits for a lock that keeps readers out, and leaves none of its own", async () => {
  const file = copyOf("exclusive");
  const adventure = await openAdventure(file);
  const other = new Database(file);
  other.exec("BEGIN EXCLUSIVE");
  const reads = Promise.all([adventure.head(), adventure.state()]);
  expect(await Promise.race([reads, sleep(30, "waiting")])).toBe("waiting");
  other.exec("ROLLBACK");
  await reads;
  expect(() => other.exec("BEGIN EXCLUSIVE; ROLLBACK")).not.toThrow();
  await adventure.close();
});

test("timers run and the old log is read while a large batch is stored", async () => {
  const adventure = await openAdventure(copyOf("large"));
  const head = await adventure.head();
  const text = "x".repeat(1000);
  const commits = Array.from({ length: 9000 }, (_, at) => ({ n: head + at + 1, hash: "", public: text, private: "" }));
  const storing = adventure.store.append(head, { commits });
  let turns = 0;
  for (; (await adventure.head()) === head; turns++) await sleep(0);
  await storing;
  expect(turns).toBeGreaterThan(5);
  await adventure.close();
});

test.skipIf(process.platform !== "linux")(
  "a closed adventure, or one that was refused, holds no descriptor",
  async () => {
    const isOpen = (file) =>
      readdirSync("/proc/self/fd").some(
        (one) => existsSync(`/proc/self/fd/${one}`) && readlinkSync(`/proc/self/fd/${one}`) === file,
      );
    const file = copyOf("d'água.sumula");
    const adventure = await openAdventure(file);
    adventure.watch(() => {});
    await adventure.play("rola 1d");
    await adventure.audit();
    expect(isOpen(file)).toBe(true);
    await adventure.close();
    expect(isOpen(file)).toBe(false);
    writeFileSync(file, readFileSync(sound).fill(0xff, 4096));
    await expect(openAdventure(file)).rejects.toMatchObject({ trouble: { code: "damaged" } });
    expect(isOpen(file)).toBe(false);
  },
);

const canTrace = spawnSync("strace", ["true"]).status === 0;

test.skipIf(!canTrace)("a commit syncs the file, removes its journal and syncs the folder", async () => {
  const file = copyOf("synced.sumula");
  const trace = ["-f", "-y", "-e", "trace=fsync,fdatasync,unlink,unlinkat", "-o", path("trace")];
  await finished(spawn("strace", [...trace, process.execPath, cli, "play", file, "-"]), "> Chove.");
  expect(readFileSync(path("trace"), "utf8")).toMatch(
    /sync\(.*synced\.sumula>.*\n.*unlink.*synced\.sumula-journal.*\n.*sync\(.*sumula-proof-\w+>/,
  );
});

test("a damaged snapshot is not used", async () => {
  const file = copyOf("bad snapshot", "UPDATE snapshots SET state = replace(state, 'Iara', 'Yara')");
  expect(await sumula(["state", file])).toEqual(await sumula(["state", sound]));
});

test("a damaged seed is given up, and no die is drawn from it", async () => {
  const adventure = await openAdventure(copyOf("bad seed", "UPDATE seeds SET seed = '7'"));
  const { commits } = await adventure.play("rola 1d");
  expect(commits.map(({ command }) => command.type)).toContain("AbandonSeeds");
  await adventure.close();
});

/** A page that was split keeps old copies of its rows, which lie earlier in the file. */
const placeOfCommit = (bytes, n) => bytes.lastIndexOf(`"n":${n},"time"`);

test("a byte that is no text, in a commit, makes verify name that commit", async () => {
  const bytes = readFileSync(sound);
  bytes[placeOfCommit(bytes, 40)] = 0xff;
  const { status, out } = await spawned(["verify", written("byte of a commit", bytes), "--json"]);
  expect([status, JSON.parse(out)]).toMatchObject([1, { problem: { code: "hash", commit: 40 } }]);
});

test.each([40, 81])("if the page of commit %i cannot be read, verify names the first commit on it", async (n) => {
  const bytes = readFileSync(sound);
  const pageOf = (commit) => placeOfCommit(bytes, commit) & ~4095;
  let first = n;
  while (pageOf(first - 1) === pageOf(n)) first--;
  bytes[pageOf(n)] = 0xff;
  expectRefusal(
    await sumula(["verify", written("page", bytes)]),
    new RegExp(`damaged or truncated .commit ${first}\\)`),
  );
});

test.each(["export", "import", "move"])(
  "what a killed %s left is gone after the next one to that path",
  async (name) => {
    mkdirSync(path(name));
    const [jsonl, target] = [path(`${name}.jsonl`), path(`${name}/copy`)];
    await sumula(["export", sound, "--as", "gm", "--out", jsonl]);
    const args = { export: [sound, "--as", "gm", "--out"], import: [jsonl], move: [sound] }[name];
    const dieAtNaming = `const fs = require("fs"); fs.linkSync = fs.renameSync = () => process.kill(process.pid, 9)`;
    await finished(spawn(process.execPath, ["-r", written("die.cjs", dieAtNaming), cli, name, ...args, target]));
    expect(readdirSync(path(name))).toEqual([expect.stringMatching(/\.part$/)]);
    expect((await sumula([name, ...args, target])).status).toBe(0);
    expect(readdirSync(path(name))).toEqual(["copy"]);
  },
);

test("no changed byte ends the process, or makes verify pass another log", async () => {
  const adventure = await openAdventure(path("fuzzed"), { create: true });
  await adventure.play(`${evening}\n${"> on\n".repeat(115)}`);
  await adventure.store.links.put("token", "{}");
  await adventure.close();
  const script = fileURLToPath(new URL("changed-bytes.mjs", import.meta.url));
  const runs = process.env.SUMULA_TEST_RUNS ?? "60";
  const { status, out, err } = await finished(spawn(process.execPath, [script, path("fuzzed"), runs]));
  expect({ status, err }).toEqual({ status: 0, err: "" });
  expect(Object.keys(JSON.parse(out))).toEqual(expect.arrayContaining(["damaged", "not-an-adventure", "hash"]));
}, 600_000);

describe.skipIf(process.platform === "win32")("with no room", () => {
  const shell = (prefix, script, args, input = "") => {
    const [program, ...rest] = [...prefix, "sh", "-c", script, "sh", ...args];
    return finished(spawn(program, rest), input);
  };
  const program = [process.execPath, cli];

  test("a limit on the file's size", async () => {
    const file = copyOf("limited.sumula");
    const limited = (blocks, args, input = "") =>
      shell([], `ulimit -f ${blocks}; exec "$@" --lang en`, [...program, ...args], input);
    expectRefusal(await limited(400, ["play", file, "-"], longScript), /disk is full/);
    expect((await sumula(["verify", file])).status).toBe(0);
    expect(readFileSync(file).equals(readFileSync(sound))).toBe(true);

    mkdirSync(path("small"));
    writeFileSync(path("small/old.jsonl"), "old");
    expectRefusal(
      await limited(16, ["export", file, "--as", "gm", "--out", path("small/old.jsonl")]),
      /old\.jsonl: the disk is full/,
    );
    expectRefusal(await limited(16, ["move", file, path("small/new.sumula")]), /new\.sumula: the disk is full/);
    expect(readdirSync(path("small"))).toEqual(["old.jsonl"]);
    expect(readFileSync(path("small/old.jsonl"), "utf8")).toBe("old");
  });

  const canMount = spawnSync("unshare", ["-rm", "mount", "-t", "tmpfs", "tmpfs", path()]).status === 0;

  test.skipIf(!canMount)("a full disk, on a tmpfs that only this test sees", async () => {
    mkdirSync(path("disk"));
    const script = `mount -t tmpfs -o size=256k tmpfs "$1/disk" && cp "$1/sound.sumula" "$1/disk/full.sumula" || exit 9
      "$2" "$3" play "$1/disk/full.sumula" - --lang en; status=$?; cp "$1"/disk/* "$1"; exit $status`;
    expectRefusal(
      await shell(["unshare", "-rm"], script, [path(), ...program], longScript),
      /disk that holds .* is full/,
    );
    expect(readFileSync(path("full.sumula")).equals(readFileSync(sound))).toBe(true);
    expect(existsSync(path("full.sumula-journal"))).toBe(false);
  });
});

describe.skipIf(process.platform === "win32")("without permission", () => {
  // Root may write anything, so it runs the program as nobody.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
  const asUser = (args, input = "") => finished(spawn(process.execPath, [cli, ...args, "--lang", "en"], user), input);
  const canRun = spawnSync(process.execPath, [cli, "--version"], user).status === 0;

  test.skipIf(!canRun).each([
    ["file", 0o777, 0o444],
    ["folder", 0o555, 0o666],
  ])("a read-only %s can be read and is not written", async (name, folderMode, fileMode) => {
    mkdirSync(path(name));
    const file = copyOf(`${name}/a.sumula`);
    chmodSync(file, fileMode);
    chmodSync(path(name), folderMode);
    try {
      expectRefusal(await asUser(["play", file, "-"], "rola 1d"), /read-only/);
      expect((await asUser(["verify", file])).status).toBe(0);
      if (name === "folder")
        expectRefusal(await asUser(["move", file, path("folder/b.sumula")]), /b\.sumula .*read-only/);
      expect(readFileSync(file).equals(readFileSync(sound))).toBe(true);
      expect(readdirSync(path(name))).toEqual(["a.sumula"]);
      chmodSync(file, 0);
      expectRefusal(await asUser(["state", file]), /No permission to read/);
    } finally {
      chmodSync(path(name), 0o755);
    }
  });
});

test("a file that is moved while open is still read, and is written again once it is back", async () => {
  const file = copyOf("moved.sumula");
  const adventure = await openAdventure(file);
  const receipt = await adventure.receipt();
  renameSync(file, path("elsewhere.sumula"));
  await expect(adventure.play("> Chove.")).rejects.toThrow(/moved\.sumula was moved or deleted/);
  expect(await adventure.verify()).toMatchObject({ ok: true, receipt });
  renameSync(path("elsewhere.sumula"), file);
  expect(await adventure.play("> Chove.")).toMatchObject({ ok: true });
  await adventure.close();
});

function written(name, bytes) {
  writeFileSync(path(name), bytes);
  return path(name);
}

const cut = (name, end) => () => written(name, readFileSync(sound).subarray(0, end));

function withJournal(file) {
  writeFileSync(`${file}-journal`, "");
  return file;
}

test.each([
  ["cut in half", cut("half", 30_000), /damaged or truncated/],
  ["one byte short", cut("byte", -1), /damaged or truncated/],
  ["cut inside its header", cut("header", 40), /damaged or truncated/],
  ["of text", () => written("notes", "Comprar dados.\n"), /(not|neither) a Súmula adventure/],
  ["of another program", () => copyOf("other", "PRAGMA application_id = 7"), /not a Súmula adventure/],
  [
    "of another program, with a journal",
    () => withJournal(copyOf("busy", "PRAGMA application_id = 7")),
    /not a Súmula adventure/,
  ],
  ["of a newer layout", () => copyOf("layout", "PRAGMA user_version = 9"), /format 9, which is newer/],
  [
    "of a newer layout, with a journal",
    () => withJournal(copyOf("hot", "PRAGMA user_version = 9")),
    /format 9, which is newer/,
  ],
])("a file %s is refused by name and left as it is", async (_, make, cause) => {
  const file = make();
  const [bytes, beside] = [readFileSync(file), readdirSync(path())];
  const calls = [
    ["play", file, "-"],
    ["state", file],
    ["verify", file],
  ];
  for (const answer of await Promise.all(calls.map((call) => sumula(call, "rola 1d")))) expectRefusal(answer, cause);
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(readdirSync(path())).toEqual(beside);
});

test("a commit from a later format is not touched, and the refusal says which format", async () => {
  const newer = `UPDATE commits SET public = replace(public, '{"format":', '{"format":9') WHERE n = (SELECT max(n) FROM commits)`;
  const file = copyOf("commit", newer);
  const bytes = readFileSync(file);
  for (const call of [
    ["play", file, "-"],
    ["audit", file],
    ["export", file, "--as", "gm"],
  ]) {
    expectRefusal(await sumula(call, "rola 1d"), /format 9\d+, which is newer/);
  }
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test.each([
  [
    "a commit edited",
    "UPDATE commits SET public = replace(public, 'Iara', 'Yara') WHERE n = 2",
    { code: "hash", commit: 2 },
  ],
  ["a commit deleted", "DELETE FROM commits WHERE n = 5", { code: "out-of-order", commit: 5 }],
  ["a snapshot edited", "UPDATE snapshots SET state = replace(state, 'Iara', 'Yara')", { code: "snapshot" }],
  ["a seed swapped", "UPDATE seeds SET seed = '7'", { code: "seed", commit: 1 }],
])("verify names %s in the file, and move refuses it", async (name, sql, problem) => {
  const file = copyOf(name, sql);
  const { status, out } = await sumula(["verify", file, "--json"]);
  expect([status, JSON.parse(out)]).toMatchObject([1, { ok: false, problem }]);
  const before = readdirSync(path());
  expectRefusal(await sumula(["move", file, path("moved")]), /Verification failed/);
  expect(readdirSync(path())).toEqual(before);
});
