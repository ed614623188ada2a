import type { AuditedRoll } from "@sumula/projections";
import { changeNames } from "@sumula/wording";
import { Dice } from "../dice/die.tsx";
import { lang, say } from "../ui/words.tsx";
import { formerFaces } from "./entries.ts";

/** Shows whether a roll is disputed, its replaced faces struck through, and the rulings that are on record only. */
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
      {roll.history.map(
        ({ commit, what, faces, recordOnly }) =>
          recordOnly && (
            <span key={commit} class="former-faces">
              {` (${say("só em registro", "on record only")}: `}
              {faces ? <Dice faces={faces} /> : changeNames[what][lang]})
            </span>
          ),
      )}
    </>
  );
}
