import { defineTable } from "./commands/define.ts";
import { defineFeed } from "./feed/define.ts";
import type { Kit } from "./kit.ts";
import { defineOdds } from "./odds/define.ts";
import { defineProof } from "./proof/define.ts";
import { defineServe } from "./serve/define.ts";

/** Every command, in the order of the help. */
export const definitions: ((kit: Kit) => void)[] = [defineTable, defineProof, defineServe, defineFeed, defineOdds];
