import type { Adventure } from "@sumula/library";

type Send = Adventure["send"];
type Cheat = (send: Send, ...sent: Parameters<Send>) => ReturnType<Send>;

const anyHead = { expected: undefined };

/** What a host can do with a player's roll once it has seen the nonce. */
const cheats = {
  honest: (send, command, options) => send(command, options),
  "replaces the nonce": (send, command, options) => send({ ...command, nonce: "chosen" }, options),
  async "draws a die first"(send, command, options) {
    await send({ type: "RollDice", count: 1 });
    return send(command, { ...options, ...anyHead });
  },
  async "changes the seed"(send, command, options) {
    await send({ type: "RevealSeed", stream: "open" });
    return send(command, { ...options, ...anyHead });
  },
  "claims a table die": (send, command) => send({ ...command, dice: [{ purpose: "test", faces: [1] }] }),
  "rolls nothing": (send) => send({ type: "Narrate", text: "Nada" }),
  async "writes first"(send, command, options) {
    await send({ type: "RollDice", count: 1 });
    return send(command, options);
  },
} satisfies Record<string, Cheat>;

/** Makes an adventure treat every command that has a nonce as `host.cheat` says. */
export function cheatingHost(adventure: Adventure) {
  const host: { cheat: keyof typeof cheats } = { cheat: "honest" };
  const send = adventure.send.bind(adventure);
  adventure.send = (command, options) =>
    "nonce" in command ? cheats[host.cheat](send, command, options) : send(command, options);
  return host;
}
