import type { AuditedRoll } from "@sumula/projections";
import { Dice } from "../dice/die.tsx";
import { say } from "../ui/words.tsx";
import { formerFaces } from "./entries.ts";

/** Shows whether a roll is disputed, and its replaced faces struck through. */
export function RollMarks({ roll }: { roll?: AuditedRoll }) {
  if (!roll) return null;
  return (
    <>
      {roll.disputed && <span class="disputed-label"> {say("contestada", "disputed")}</span>}
      {formerFaces(roll).map((faces, index) => (
        <span key={index} class="former-faces">
          {` ${say("era", "was")} `}
          <del>
            <Dice faces={faces} />
          </del>
        </span>
      ))}
    </>
  );
}
