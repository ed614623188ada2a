import type { Choice } from "@sumula/api";
import type { CharacterState } from "@sumula/projections";
import { describeEntry } from "@sumula/wording";
import { useState } from "preact/hooks";
import { characterNamed, characterWithId } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";
import { costOf, keyOf, labelOf, overridesOf } from "./choices.ts";
import { OddsSummary } from "./odds-summary.tsx";
import { unaffordable } from "./overridden-choices.ts";
import { TargetDialog } from "./target-dialog.tsx";

/** With more spells than this, they are collapsed into one card, so that a mage's choices fit a phone. */
const maxSpellsShown = 2;

const comesLast = ({ command }: Choice) => ["Pass", "Wait", "Flee"].includes(command.type);
const isSpell = ({ command }: Choice) => command.type === "CastSpell";

interface Props {
  who: CharacterState;
  choices: Choice[];
  /** For the GM: the same character's choices if nothing were paid. Those that it cannot afford get a card too. */
  free?: Choice[];
  /** While a roll is due there are no choices, and one that is half made waits for it. */
  paused?: boolean;
  onDone?(): void;
}

export function ChoiceCards({ who, choices: offered, free = [], paused, onDone }: Props) {
  const choices = [...offered, ...unaffordable(free, offered)];
  const { me, state, roll } = useTableSession();
  const [opened, setTargeting] = useState<{ choice: Choice; all: Choice[] }>();
  const current = choices.find((choice) => opened && keyOf(choice) === keyOf(opened.choice));
  const targeting = current ? { choice: current, all: choices } : opened;
  const [spellsOpen, setSpellsOpen] = useState(false);
  const spells = choices.filter(isSpell);
  const collapsesSpells = spells.length > maxSpellsShown;
  const done = () => {
    setTargeting(undefined);
    onDone?.();
  };
  const card = (choice: Choice) => {
    const { title, icon } = labelOf(choice);
    const { command } = choice;
    const isFree = overridesOf(choice).free;
    const cost = isFree ? say("sem custo", "free") : costOf(choice);
    const press = () => (choice.targets ? setTargeting({ choice, all: choices }) : roll(choice.command, done));
    return (
      <Button key={keyOf(choice)} look={`choice-card ${icon}${isFree ? " unpaid" : ""}`} icon={icon} onPress={press}>
        <b title={describeEntry(choice.entry ?? "", lang)}>
          {capitalised(title)
            .split(/(\(.*\))$/)
            .map((part, at) => (at === 1 ? <small key={part}>{part}</small> : part))}
        </b>{" "}
        {cost && <span class="cost">{cost}</span>}
        {!choice.odds && command.type === "Attack" && !choice.entry && (
          <span class="odds">
            {say("com", "with")} {command.stat}
            {who.stats?.[command.stat]}
          </span>
        )}{" "}
        {command.type === "Wait" && <span class="odds">{say("age mais tarde", "acts later")}</span>}
        {command.type === "Flee" && !choice.odds && <span class="odds">{say("teste de H", "an H test")}</span>}
        <OddsSummary odds={choice.odds} against={characterWithId(state, choice.targets?.[0])?.name} />
      </Button>
    );
  };
  return (
    <>
      <div class="choice-cards">
        {choices.filter((choice) => !comesLast(choice) && !(collapsesSpells && isSpell(choice))).map(card)}
        {collapsesSpells && (
          <Button look="choice-card spark" icon="spark" pressed={spellsOpen} onPress={() => setSpellsOpen(!spellsOpen)}>
            <b>{say("Magias", "Spells")}</b>{" "}
            <span class="odds">{say(`${spells.length} à mão`, `${spells.length} at hand`)}</span>
          </Button>
        )}
        {collapsesSpells && spellsOpen && spells.map(card)}
        {choices.filter(comesLast).map(card)}
      </div>
      {targeting && (
        <TargetDialog
          who={who}
          {...targeting}
          free={free}
          hidden={paused && controls(me, characterNamed(state, state.due?.by))}
          onClose={() => setTargeting(undefined)}
          onDone={done}
        />
      )}
    </>
  );
}
