import type { Entry } from "../engine/types.ts";

/** An entry as it was up to a version of the rules, after which it was changed. */
export interface Superseded {
  id: string;
  until: number;
  entry: Entry;
}

/**
 * Before an entry in content/ is changed, its released form is copied here, oldest first. Only old actions are decided
 * with these, when a ruling reaches them or `verify` checks them. No released entry has been changed yet.
 */
export const superseded: Superseded[] = [];
