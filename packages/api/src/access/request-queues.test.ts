import { expect, test } from "vitest";
import { RequestQueues } from "./request-queues.ts";

test("one key's tasks run in order, even after a failure, and hold up no other key", async () => {
  const queues = new RequestQueues({ rests: true });
  const ran = [];
  let fail;
  const first = queues.run("noisy", () => new Promise((_, reject) => (fail = reject)));
  const second = queues.run("noisy", async () => ran.push("noisy"));
  await queues.run("quiet", async () => ran.push("quiet"));
  expect(ran).toEqual(["quiet"]);
  fail(new Error("failed"));
  await expect(first).rejects.toThrow("failed");
  await second;
  expect(ran).toEqual(["quiet", "noisy"]);
});

test("a full queue refuses at once", async () => {
  const queues = new RequestQueues({ rests: true });
  for (let count = 0; count < 1000; count++) void queues.run("noisy", () => new Promise(() => {}));
  await expect(queues.run("noisy", async () => {})).rejects.toThrow("Too many requests");
});
