import { collect } from "@sumula/journal";
import { jsonPieces } from "@sumula/reports";

const maxKept = 64;
const maxKeptLength = 200_000;

/** Each key holds the hash of a commit, so one map serves every adventure and no entry can be stale. */
const texts = new Map<string, Promise<string>>();

/** The screens of a table all ask the same just after each commit, so the latest short answers are kept. */
export async function sharedJson(key: string, make: () => Promise<object>): Promise<Response> {
  const made = texts.get(key) ?? make().then(async (fields) => (await collect(jsonPieces(fields))).join(""));
  texts.set(key, made);
  for (const oldest of [...texts.keys()].slice(0, -maxKept)) texts.delete(oldest);
  let text = "";
  try {
    text = await made;
    return new Response(text, { headers: { "Content-Type": "application/json" } });
  } finally {
    if (text === "" || text.length > maxKeptLength) texts.delete(key);
  }
}
