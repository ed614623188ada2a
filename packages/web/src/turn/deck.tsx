import type { CharacterState } from "@sumula/projections";
import { describeEntry } from "@sumula/wording";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { useWords } from "../page/preferences.ts";
import { capitalised } from "../page/wording.tsx";
import type { Choice, OptionsBody } from "../seat/contract.ts";
import { bodyOf, useReading, useSeat } from "../seat/seat.ts";
import { AimDialog } from "./aim.tsx";
import { Chances } from "./chances.tsx";
import { faceOf, isSwitch, priceOf } from "./choices.ts";

/** More spells than this are folded away, so that a mage's hand fits a phone. */
const mostSpellsShown = 2;

const isPass = ({ command }: Choice) => command.type === "Pass";
const isSpell = ({ command }: Choice) => command.type === "CastSpell";

/** A character's legal choices, as cards. */
export function Deck({ who, choices, onDone }: { who: CharacterState; choices: Choice[]; onDone?(): void }) {
  const { lang, say } = useWords();
  const { state, roll } = useSeat();
  const [aiming, setAiming] = useState<Choice>();
  const [bookOpen, setBookOpen] = useState(false);
  const spells = choices.filter(isSpell);
  const folds = spells.length > mostSpellsShown;
  const done = () => {
    setAiming(undefined);
    onDone?.();
  };
  const card = (choice: Choice, index: number) => {
    const { title, icon } = faceOf(choice, lang);
    const { command } = choice;
    const price = priceOf(choice);
    const press = async () => (choice.targets ? setAiming(choice) : (await roll(choice.command)) && done());
    return (
      <Button key={index} look={`move ${icon}`} icon={icon} onPress={press}>
        <b title={describeEntry(choice.entry ?? "", lang)}>
          {capitalised(title)
            .split(/(\(PdF\))$/)
            .map((part, at) => (at === 1 ? <small key={part}>{part}</small> : part))}
        </b>{" "}
        {price && <span class="price">{price}</span>}
        {!choice.odds && command.type === "Attack" && !choice.entry && (
          <span class="chances">
            {say("com", "with")} {command.stat}
            {who.stats?.[command.stat]}
          </span>
        )}{" "}
        <Chances odds={choice.odds} against={state.characters.find(({ id }) => id === choice.targets?.[0])?.name} />
      </Button>
    );
  };
  return (
    <>
      <div class="deck">
        {choices.filter((choice) => !isPass(choice) && !(folds && isSpell(choice))).map(card)}
        {folds && (
          <Button look="move spark" icon="spark" pressed={bookOpen} onPress={() => setBookOpen(!bookOpen)}>
            <b>{say("Magias", "Spells")}</b>{" "}
            <span class="chances">{say(`${spells.length} à mão`, `${spells.length} at hand`)}</span>
          </Button>
        )}
        {folds && bookOpen && spells.map(card)}
        {choices.filter(isPass).map(card)}
      </div>
      {aiming && (
        <AimDialog who={who} choice={aiming} all={choices} onClose={() => setAiming(undefined)} onDone={done} />
      )}
    </>
  );
}

/** What a character can do with no turn: its switches, and between encounters anything at all. */
export function OffTurnDeck({ who, onDone }: { who: CharacterState; onDone(): void }) {
  const { state } = useSeat();
  const options = bodyOf(useReading<OptionsBody>(`/options?character=${who.id}`))?.characters[0]?.options ?? [];
  const between = state.encounter?.over !== false && !state.due;
  const choices = options.filter((choice) => between || isSwitch(choice));
  return choices.length > 0 ? <Deck who={who} choices={choices} onDone={onDone} /> : null;
}
