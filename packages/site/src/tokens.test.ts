import { expect, test } from "vitest";
import { tokenOf, viewIn } from "./tokens.ts";

test.each(["Exemplo", "O Vale (d'Água) ~ 100%!", "..", "竜 🎲 #1"])(
  "the name %s goes into an address and back",
  (name) => {
    const token = tokenOf({ role: "spectator", name });
    expect(token).toMatch(/^[\w.~-]+$/);
    expect(viewIn(token)).toEqual({ role: "spectator", name });
  },
);

test.each(["", "export", "gm.", "player.Vale", "gm.~E0~A"])("the token '%s' names no view", (token) => {
  expect(viewIn(token)).toBeUndefined();
});
