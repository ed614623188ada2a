import { type PackMistake, refuse } from "../model/refusals.ts";

/** A place in a pack: the pack's name, and then the keys that lead there. */
export type Place = readonly [pack: string, ...path: (string | number)[]];

export function mistake(
  [pack, ...path]: Place,
  cause: PackMistake["cause"],
  text?: string | number,
  likely?: string,
): never {
  return refuse({
    code: "bad-pack",
    cause,
    pack,
    path,
    ...(text !== undefined && { text: String(text) }),
    ...(likely && { likely }),
  });
}
