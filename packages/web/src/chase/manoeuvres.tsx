import type { Choice } from "@sumula/api";
import { currentRules, entryOf, requirementOf } from "@sumula/domain";
import { describeEntry, explainRefusal, gapRange, nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { OddsSummary } from "../turn/odds-summary.tsx";
import { Button } from "../ui/button.tsx";
import { Toggle } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";

const herding = "pastorear";

export function Manoeuvres({ choices }: { choices: Choice[] }) {
  const { state, roll } = useTableSession();
  const [keepTerrain, setKeepTerrain] = useState(false);
  const legalFirst = choices.toSorted((a, b) => Number("refusal" in a) - Number("refusal" in b));
  return (
    <>
      <div class="choice-cards manoeuvres">
        {legalFirst.map(({ command, entry = "", refusal, odds }) => {
          const rule = entryOf(currentRules, "manoeuvre", entry)?.manoeuvre;
          const declared = entry === herding && keepTerrain ? { ...command, keepTerrain } : command;
          return (
            <Button
              key={entry}
              look={rule?.wins ? "manoeuvre wins" : "manoeuvre"}
              disabled={refusal !== undefined}
              onPress={() => roll(declared)}
            >
              <b>{capitalised(nameOfSource(entry, lang))}</b>{" "}
              {rule?.gap && !refusal && (
                <span class="cost">
                  {say("dist.", "gap")} {gapRange(requirementOf(state, rule), lang)}
                </span>
              )}{" "}
              <small>{refusal ? explainRefusal(refusal, lang) : describeEntry(entry, lang)}</small>{" "}
              <OddsSummary odds={odds} />
            </Button>
          );
        })}
      </div>
      {choices.some(({ entry, refusal }) => entry === herding && !refusal) && (
        <Toggle
          label={`${nameOfSource(herding, lang)} ${say("sem mudar o terreno", "keeps the terrain")}`}
          value={keepTerrain}
          onChange={setKeepTerrain}
        />
      )}
    </>
  );
}
