import { expect, test, vi } from "vitest";
import { Address } from "./address.ts";

vi.mock("node:os", () => ({
  hostname: () => "Notebook",
  networkInterfaces: () => ({
    lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
    docker0: [{ family: "IPv4", internal: false, address: "172.17.0.1" }],
    wlan0: [
      { family: "IPv6", internal: false, address: "fe80::1" },
      { family: "IPv4", internal: false, address: "192.168.0.12" },
    ],
  }),
}));

test.each([
  ["127.0.0.1", ["http://127.0.0.1:80/"], false],
  ["::1", ["http://[::1]:80/"], false],
  ["192.168.0.12", ["http://192.168.0.12:80/"], true],
  ["0.0.0.0", ["http://192.168.0.12:80/", "http://172.17.0.1:80/", "http://127.0.0.1:80/"], true],
])("listening on %s, it is reached at %j; by the machine's name: %s", (host, bases, byName) => {
  const address = new Address({ host, port: 80 });
  expect([address.baseUrls, address.acceptsHost("notebook.local:80")]).toEqual([bases, byName]);
});
