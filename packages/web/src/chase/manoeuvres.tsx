import { currentRules, entryOf, requirementOf } from "@sumula/domain";
import { describeEntry, explainRefusal, gapRange, nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Toggle } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { capitalised } from "../page/wording.tsx";
import type { Choice } from "../seat/contract.ts";
import { useSeat } from "../seat/seat.ts";
import { Chances } from "../turn/chances.tsx";

const herding = "pastorear";

export function Manoeuvres({ choices }: { choices: Choice[] }) {
  const { lang, say } = useWords();
  const { state, roll } = useSeat();
  const [keepTerrain, setKeepTerrain] = useState(false);
  const legalFirst = choices.toSorted((a, b) => Number("refusal" in a) - Number("refusal" in b));
  return (
    <>
      <div class="deck manoeuvres">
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
                <span class="price">
                  {say("dist.", "gap")} {gapRange(requirementOf(state, rule), lang)}
                </span>
              )}{" "}
              <small>{refusal ? explainRefusal(refusal, lang) : describeEntry(entry, lang)}</small>{" "}
              <Chances odds={odds} />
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
