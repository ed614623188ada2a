import type { Choice } from "@sumula/api";
import { overridden } from "@sumula/domain";
import { Manoeuvres } from "../chase/manoeuvres.tsx";
import { useTableSession } from "../table-session/table-session.ts";
import { overridesOf } from "./choices.ts";
import { OverrideFields, useOverrides } from "./override-fields.tsx";

export function OverridableManoeuvres({ choices }: { choices: Choice[] }) {
  const { isGm } = useTableSession();
  const decision = useOverrides();
  // The odds were found for the plain manoeuvres.
  const decided = choices.map(({ odds: _, ...it }) => ({ ...it, command: overridden(it.command, decision.overrides) }));
  return (
    <>
      {isGm && <OverrideFields {...decision} given={choices[0] && overridesOf(choices[0])} />}
      {!decision.isUnread && <Manoeuvres choices={Object.keys(decision.overrides).length > 0 ? decided : choices} />}
    </>
  );
}
