import { afterEach, expect, test, vi } from "vitest";
import { ApiClient } from "./api-client.ts";

afterEach(() => vi.unstubAllGlobals());

test("a lost answer is asked for again under the same id and nonce, and the next command has new ones", async () => {
  const fetch = vi.fn(async () => Response.json({ head: 1 })).mockRejectedValueOnce(new TypeError("lost"));
  vi.stubGlobal("fetch", fetch);
  const client = new ApiClient("token", globalThis);
  expect(await client.sendWithRetry("/commands", {})).toEqual({ ok: true, body: { head: 1 } });
  await client.sendWithRetry("/commands", {});
  const [lost, again, next] = fetch.mock.calls.map(([, { body }]) => JSON.parse(body));
  expect(again).toEqual(lost);
  expect(new Set([lost.id, lost.nonce, next.id, next.nonce]).size).toBe(4);
});

test("a refusal is not sent again", async () => {
  const fetch = vi.fn(async () => Response.json({ code: "down" }, { status: 422 }));
  vi.stubGlobal("fetch", fetch);
  expect(await new ApiClient("token", globalThis).sendWithRetry("/commands", {})).toEqual({
    ok: false,
    problem: { code: "down" },
  });
  expect(fetch).toHaveBeenCalledOnce();
});
