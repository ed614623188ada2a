import { once } from "node:events";
import { connect, createServer } from "node:net";
import { TLSSocket } from "node:tls";
import { onTestFinished } from "vitest";

/**
 * A proxy on the loopback address to the tests' PostgreSQL. A connection that it silences passes nothing more in either
 * direction, not even its end. Given a key and a certificate, it speaks TLS to its clients.
 */
export async function proxyTo(url, tls) {
  const { hostname, port } = new URL(url);
  const pairs = new Set();
  let [startsSilent, bytesLeft] = [false, Number.POSITIVE_INFINITY];
  const server = createServer({ allowHalfOpen: true, noDelay: true }, async (socket) => {
    socket.on("error", () => {});
    if (tls) await once(socket, "data").then(() => socket.write("S"));
    const client = tls ? new TLSSocket(socket, { isServer: true, ...tls }) : socket;
    const database = connect({ host: hostname, port: Number(port || 5432), noDelay: true });
    const pair = { client, database, isSilent: startsSilent };
    pairs.add(pair);
    client.on("data", (bytes) => {
      if (pair.isSilent) return;
      database.write(bytes.subarray(0, bytesLeft));
      bytesLeft -= bytes.length;
      if (bytesLeft <= 0) [pair.isSilent, bytesLeft] = [true, Number.POSITIVE_INFINITY];
    });
    database.on("data", (bytes) => pair.isSilent || client.write(bytes));
    client.on("error", () => {}).on("end", () => pair.isSilent || database.end());
    database.on("error", () => {}).on("close", () => pair.isSilent || client.end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const { client, database } of pairs) for (const socket of [client, database]) socket.destroy();
    pairs.clear();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href,
    cut,
    silence({ newOnesToo = false } = {}) {
      startsSilent = newOnesToo;
      for (const pair of pairs) pair.isSilent = true;
    },
    /** Silences the one connection that sends the last of so many more bytes. */
    silenceAfter(bytes) {
      bytesLeft = bytes;
    },
    letNewOnesThrough() {
      startsSilent = false;
    },
  };
}
