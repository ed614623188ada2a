import type { AuditBody } from "@sumula/api";
import type { AuditedRoll } from "@sumula/projections";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";

/** A roll with its history. One that is too old to be in the page is fetched. */
export function useRoll(number: number) {
  const { audit: recent } = useTableSession();
  const isIt = (roll: AuditedRoll) => roll.number === number;
  const audit = bodyOf(useQuery<AuditBody>(recent.rolls.some(isIt) ? undefined : `/audit?roll=${number}`)) ?? recent;
  return { roll: audit.rolls.find(isIt), names: audit.names };
}
