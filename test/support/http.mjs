// A client of the HTTP API, for the tests and the load run.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { createParser } from "eventsource-parser";

const cli = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const agent = new Agent({ keepAlive: true });

/**
 * Sends a request, and resolves once the headers are in. `base` is a server's URL, or the API itself when a test needs
 * no socket. A URL is called with Node's own client, since fetch may not set Host.
 */
export async function open(base, token, route, { body: given, headers: extra, signal } = {}) {
  const [method, path] = route.split(" ");
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...extra };
  const body = typeof given === "object" && !Buffer.isBuffer(given) ? JSON.stringify(given) : given;
  if (typeof base === "string") {
    return new Promise((resolve, reject) => {
      request(base, { method, path, agent, headers, signal }, resolve).on("error", reject).end(body);
    });
  }
  const response = await base.request(path, { method, headers, body, signal });
  const stream = response.body ? Readable.fromWeb(response.body) : Readable.from([]);
  return Object.assign(stream, { statusCode: response.status, headers: Object.fromEntries(response.headers) });
}

/** `client(base, token)("POST /api/lines", { lines })` gives the status, the headers, the text and its JSON. */
export const client = (base, token) => async (route, body, headers) => {
  const response = await open(base, token, route, { body, headers });
  let text = "";
  for await (const piece of response.setEncoding("utf8")) text += piece;
  const isJson = text !== "" && /[/+]json/.test(response.headers["content-type"] ?? "");
  return { status: response.statusCode, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
};

/** Follows the event stream. Without `onEvent` it keeps the feed in `messages`, and the named events in `others`. */
export async function follow(base, token, { query = "", headers, onEvent } = {}) {
  const response = await open(base, token, `GET /api/events${query}`, { headers });
  const [messages, others] = [[], []];
  const keep = ({ event, id, data }) =>
    event ? others.push({ event, data: JSON.parse(data) }) : messages.push({ id, ...JSON.parse(data) });
  const parser = createParser({ onEvent: onEvent ?? keep });
  response.setEncoding("utf8").on("data", (text) => parser.feed(text));
  const ended = new Promise((resolve) => response.on("error", () => {}).on("close", resolve));
  return { status: response.statusCode, messages, others, ended, close: () => response.destroy() };
}

export const tokenIn = (url) => new URL(url).hash.slice(1);

/** Starts the built `sumula serve`, and waits until it has printed something or has ended. */
export async function startServe(args, env = {}) {
  const child = spawn(process.execPath, [cli, "serve", ...args], { env: { ...process.env, LC_ALL: "C", ...env } });
  const exited = once(child, "close").then(([status]) => status);
  const server = { pid: child.pid, stdout: "", stderr: "", exited };
  child.stdout.setEncoding("utf8").on("data", (text) => (server.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (server.stderr += text));
  await Promise.race([once(child.stdout, "data"), exited]);
  server.stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  return server;
}
