import type { SheetReading } from "@sumula/api";
import type { Sheet } from "@sumula/domain";
import { bodyOf, useLastRead, useTableSession } from "../table-session/table-session.ts";
import { useDebounced } from "../ui/debounced.ts";
import { say } from "../ui/words.tsx";

const typingPauseMs = 200;

/** Asks how the table's rules read a sheet, once the typing pauses. Until `isCurrent`, `reading` is of an earlier one. */
export function useSheetReading(sheet: Omit<Sheet, "name"> | undefined) {
  const { packs, rules } = useTableSession().state;
  const wanted = sheet && JSON.stringify({ sheet: { ...sheet, name: "?" } });
  const settled = useDebounced(wanted, typingPauseMs);
  const version = JSON.stringify([packs, rules]);
  const { reply, isCurrent } = useLastRead<SheetReading>(
    settled && "/sheet-reading",
    version,
    settled && JSON.parse(settled),
  );
  return { reading: bodyOf(reply), isCurrent: isCurrent && settled === wanted };
}

/** A sheet's point total and its tier. Only a pack says what traits cost. */
export function PointsAdvice({ sheet }: { sheet: Omit<Sheet, "name"> }) {
  const { packs } = useTableSession().state;
  const advice = useSheetReading(packs.length > 0 ? sheet : undefined).reading?.advice;
  if (!advice) return null;
  return (
    <p class="hint" role="status">
      <b>{advice.detail}.</b>{" "}
      {say(
        "É só um conselho: a ficha entra de qualquer jeito.",
        "This is only advice: the sheet is accepted either way.",
      )}
    </p>
  );
}
