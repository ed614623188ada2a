import type { AuditedRoll } from "@sumula/projections";
import { Die } from "../dice/die.tsx";
import { useWords } from "../page/preferences.ts";
import { formerFaces } from "./entries.ts";

/** The referee's cards on a roll: yellow while it is disputed, and the old faces struck through once it is changed. */
export function Marks({ roll }: { roll?: AuditedRoll }) {
  const { say } = useWords();
  if (!roll) return null;
  return (
    <>
      {roll.disputed && <span class="booking"> {say("contestada", "disputed")}</span>}
      {formerFaces(roll).map((faces, index) => (
        <span key={index} class="former">
          {` ${say("era", "was")} `}
          <del>
            {faces.map((face, at) => (
              <Die key={at} face={face} />
            ))}
          </del>
        </span>
      ))}
    </>
  );
}
