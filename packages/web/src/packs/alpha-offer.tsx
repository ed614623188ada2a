import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Toggle } from "../ui/fields.tsx";
import { say } from "../ui/words.tsx";

export const alphaName = "Alpha";
export const installAlpha = { type: "InstallPack", bundled: "alpha" } as const;

/**
 * Offers the Alpha pack to a table that has no pack and has not played yet. While it `isWanted`, the caller installs it
 * before the first sheet. At a table that has sheets it starts unticked, and a tick installs it.
 */
export function useAlphaOffer() {
  const { state, send } = useTableSession();
  const [isTicked, setTicked] = useState(true);
  const isOffered = state.packs.length === 0 && !state.encounter;
  const isEmpty = state.characters.length === 0;
  const isWanted = isOffered && isEmpty && isTicked;
  const toggle = isOffered && (
    <Toggle
      label={say("Pacote Alpha", "Alpha pack")}
      hint={say(
        "Raças, vantagens, itens e magias do manual básico.",
        "The core manual's races, traits, items and spells.",
      )}
      value={isWanted}
      onChange={(value) => (isEmpty ? setTicked(value) : send(installAlpha))}
    />
  );
  return { isWanted, toggle };
}
