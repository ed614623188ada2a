import { defineTable } from "./commands/define.ts";
import { defineOdds } from "./odds/define.ts";
import type { Kit } from "./program.ts";

/** Every command, in the order of the help. */
export const definitions: ((kit: Kit) => void)[] = [defineTable, defineOdds];
