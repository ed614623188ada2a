import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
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
  const newer = `UPDATE commits SET public = replace(public, '"format":1', '"format":2') WHERE n = (SELECT max(n) FROM commits)`;
  const file = copyOf("commit", newer);
  const bytes = readFileSync(file);
  for (const call of [
    ["play", file, "-"],
    ["audit", file],
    ["export", file, "--as", "gm"],
  ]) {
    expectRefusal(await sumula(call, "rola 1d"), /format 2, which is newer/);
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
