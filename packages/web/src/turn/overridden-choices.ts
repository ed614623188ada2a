import type { Choice, OptionsBody } from "@sumula/api";
import type { Id } from "@sumula/domain";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { isManoeuvre, keyOf } from "./choices.ts";

/** What the engine allows a character with an override. Only the GM may ask, and nothing is allowed while a roll is due. */
export function useOverriddenChoices(character: Id, override: "extra" | "free" | "extra,free"): Choice[] | undefined {
  const { isGm, state } = useTableSession();
  const path = isGm && !state.due ? `/options?character=${character}&override=${override}` : undefined;
  return bodyOf(useQuery<OptionsBody>(path))?.characters.find(({ id }) => id === character)?.options;
}

/** The free choices that are not on offer at their price. */
export const unaffordable = (free: Choice[], offered: Choice[]): Choice[] =>
  free.filter((choice) => !isManoeuvre(choice) && !offered.some((other) => keyOf(other) === keyOf(choice)));
