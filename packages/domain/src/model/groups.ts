import { normaliseName } from "./names.ts";

export const isGroup = (who: string): boolean => who.endsWith("*");

/** Those whom a group such as "Rato*" names, in the order given. */
export function membersOf<T extends { name: string }>(group: string, everybody: readonly T[]): T[] {
  const start = normaliseName(group.slice(0, -1));
  return everybody.filter(({ name }) => normaliseName(name).startsWith(start));
}
