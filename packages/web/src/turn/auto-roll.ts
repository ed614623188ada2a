import { useContext, useEffect, useRef } from "preact/hooks";
import { characterNamed } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { BusyContext } from "../ui/button.tsx";
import { usePreferences } from "../ui/preferences.ts";

/** The delay gives the table time to read the attack before the defence is rolled. */
const delayMs = 500;

/** On the GM's page, makes the rolls of the GM's characters that leave nothing to decide. It shows nothing. */
export function AutoRoll(): null {
  const { autoRoll } = usePreferences();
  const { isGm, state, rollsByHand, send } = useTableSession();
  const busy = useContext(BusyContext);
  const tried = useRef(0);
  const { due, head } = state;
  const who = characterNamed(state, due?.by);
  const rolls = isGm && autoRoll && !rollsByHand && due && who?.owner !== "player" && !due.reactions?.length;
  useEffect(() => {
    if (!rolls || busy || tried.current === head) return undefined;
    const timer = setTimeout(() => {
      tried.current = head;
      send({ type: "Answer", character: who?.id });
    }, delayMs);
    return () => clearTimeout(timer);
  }, [rolls, busy, head]);
  return null;
}
