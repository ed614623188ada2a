import type { Choice, OddsBody } from "@sumula/api";
import { type Command, currentRules, entryOf, type Id, requirementOf } from "@sumula/domain";
import type { CharacterState, State } from "@sumula/projections";
import { describeEntry, explainRefusal, gapRange, nameOfSource } from "@sumula/wording";
import { useState } from "preact/hooks";
import { batchesOf, titleOfBatch } from "../crowds/batches.ts";
import { charactersNamed, characterWithId, trackIn } from "../table-session/state-queries.ts";
import { bodyOf, useQuery, useTableSession } from "../table-session/table-session.ts";
import { OddsSummary } from "../turn/odds-summary.tsx";
import { Button } from "../ui/button.tsx";
import { SegmentedControl, Toggle } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";

const herding = "pastorear";

/** The manoeuvres that can be made against one rival. The odds that came with each are for the rival that it named. */
function against(choices: Choice[], rival: Id | undefined): (Choice & { lacksOdds?: true })[] {
  return choices.flatMap((choice) => {
    const { command, rivals, entry } = choice;
    if (command.type !== "DeclareManoeuvre" || !rivals || !command.rival || command.rival === rival) return choice;
    const option = rivals.find(({ id }) => id === rival);
    return option ? { command: { ...command, rival }, entry, refusal: option.refusal, lacksOdds: true } : [];
  });
}

/** The GM's runners of one side whose turns come one after another, starting with the one who makes the command. */
function packOf(state: State, command: Command | undefined): CharacterState[] {
  const chase = trackIn(state.encounter);
  const runners = charactersNamed(state, chase?.toRun ?? []);
  if (command?.type !== "DeclareManoeuvre" || command.overrides?.extra || runners[0]?.id !== command.character)
    return [];
  const sideOf = (who?: CharacterState) => chase?.track.find(({ name }) => name === who?.name)?.side;
  const end = runners.findIndex((who) => who.owner !== "gm" || sideOf(who) !== sideOf(runners[0]));
  return end < 0 ? runners : runners.slice(0, end);
}

const OddsOf = ({ command }: { command: Command }) => (
  <OddsSummary odds={bodyOf(useQuery<OddsBody>("/odds", { command }))?.odds} />
);

export function Manoeuvres({ choices }: { choices: Choice[] }) {
  const { state, roll } = useTableSession();
  const [keepTerrain, setKeepTerrain] = useState(false);
  const [picked, setPicked] = useState<Id>();
  // Running is possible against every rival.
  const rivals = choices.find(({ entry }) => entry === "correr")?.rivals ?? [];
  const rival = rivals.find(({ id }) => id === picked) ?? rivals[0];
  const pack = packOf(state, choices[0]?.command);
  const batches = batchesOf(pack);
  const [together = batches.length === 1, setTogether] = useState<boolean>();
  const others = together ? pack.slice(1).map(({ id }) => id) : [];
  const cards = against(choices, rival?.id).toSorted((a, b) => Number(Boolean(a.refusal)) - Number(Boolean(b.refusal)));
  const declared = ({ command, entry }: Choice): Command => {
    if (command.type !== "DeclareManoeuvre") return command;
    // Each of a pack takes its own nearest rival, unless one was picked for them all.
    const forPack = others.length > 0 && { others, rival: picked && rival?.id };
    return { ...command, ...forPack, ...(entry === herding && keepTerrain && { keepTerrain }) };
  };
  return (
    <>
      {pack.length > 1 && (
        <SegmentedControl
          label={say("Quem corre", "Who runs")}
          value={together}
          onChange={setTogether}
          options={[
            [true, batches.map(titleOfBatch).join(", ")],
            [false, say(`Só ${pack[0]?.name}`, `Only ${pack[0]?.name}`)],
          ]}
        />
      )}
      {rival && (
        <SegmentedControl
          label={say("Contra quem (distância)", "Against whom (gap)")}
          value={rival.id}
          onChange={setPicked}
          options={rivals.map(({ id, gap }) => [id, `${characterWithId(state, id)?.name} (${gap})`])}
        />
      )}
      <div class="choice-cards manoeuvres">
        {cards.map((card) => {
          const { command, entry = "", refusal, odds, lacksOdds } = card;
          const rule = entryOf(currentRules, "manoeuvre", entry)?.manoeuvre;
          return (
            <Button
              key={entry}
              look={rule?.wins ? "manoeuvre wins" : "manoeuvre"}
              disabled={refusal !== undefined}
              onPress={() => roll(declared(card))}
            >
              <b>{capitalised(nameOfSource(entry, lang))}</b>{" "}
              {rule?.gap && !refusal && (
                <span class="cost">
                  {say("dist.", "gap")} {gapRange(requirementOf(state, rule), lang)}
                </span>
              )}{" "}
              <small>{refusal ? explainRefusal(refusal, lang) : describeEntry(entry, lang)}</small>{" "}
              {lacksOdds && !refusal ? <OddsOf key={rival?.id} command={command} /> : <OddsSummary odds={odds} />}
            </Button>
          );
        })}
      </div>
      {cards.some(({ entry, refusal }) => entry === herding && !refusal) && (
        <Toggle
          label={`${nameOfSource(herding, lang)} ${say("sem mudar o terreno", "keeps the terrain")}`}
          value={keepTerrain}
          onChange={setKeepTerrain}
        />
      )}
    </>
  );
}
