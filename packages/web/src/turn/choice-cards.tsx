import type { Choice } from "@sumula/api";
import type { CharacterState } from "@sumula/projections";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { useAbout } from "../packs/entries.tsx";
import { characterNamed, characterWithId } from "../table-session/state-queries.ts";
import { controls, useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { say } from "../ui/words.tsx";
import { isAddition, keyOf, labelOf, overridesOf, priceOf } from "./choices.ts";
import { OddsSummary } from "./odds-summary.tsx";
import { unaffordable } from "./overridden-choices.ts";
import { noteSpell } from "./recent-spells.ts";
import { SpellList } from "./spell-list.tsx";
import { TargetDialog } from "./target-dialog.tsx";

/** With more spells than this, they are collapsed into one card, so that a mage's choices fit a phone. */
const maxSpellsShown = 2;
/** With more than this, that card opens a list that can be searched. */
const maxSpellCards = 12;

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
  const about = useAbout();
  const [openGroup, setOpenGroup] = useState<string>();
  const cards = choices.filter((choice) => !isAddition(choice));
  const spells = cards.filter(isSpell).sort((a, b) => Number(b.listed ?? 0) - Number(a.listed ?? 0));
  const isLongList = spells.length > maxSpellCards;
  const inGroup = (group: Choice["group"]) => cards.filter((choice) => choice.group === group);
  const groups = [
    {
      id: "spells",
      title: say("Magias", "Spells"),
      icon: "spark",
      members: spells.length > maxSpellsShown ? spells : [],
    },
    { id: "items", title: say("Itens", "Items"), icon: "flask", members: inGroup("item") },
    { id: "pe", title: say("Usar PE", "Use PE"), icon: "bolt", members: inGroup("pe") },
    { id: "common", title: say("Outras ações", "Other actions"), icon: "more", members: inGroup("common") },
  ] as const;
  const grouped = new Set<Choice>(groups.flatMap(({ members }) => members));
  const press = (choice: Choice) =>
    choice.targets ? setTargeting({ choice, all: choices }) : roll(choice.command, done);
  const done = () => {
    if (targeting?.choice.entry && isSpell(targeting.choice)) noteSpell(who.id, targeting.choice.entry);
    setTargeting(undefined);
    onDone?.();
  };
  const card = (choice: Choice) => {
    const { title, icon } = labelOf(choice);
    const { command } = choice;
    const isFree = overridesOf(choice).free;
    const cost = priceOf(choice);
    return (
      <Button
        key={keyOf(choice)}
        look={`choice-card ${icon}${isFree ? " unpaid" : ""}`}
        icon={icon}
        onPress={() => press(choice)}
      >
        <b title={about(choice.entry)}>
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
        {cards.filter((choice) => !comesLast(choice) && !grouped.has(choice)).map(card)}
        {groups
          .filter(({ members }) => members.length > 0)
          .map(({ id, title, icon, members }) => (
            <Fragment key={id}>
              <Button
                look={`choice-card ${icon}`}
                icon={icon}
                pressed={openGroup === id}
                onPress={() => setOpenGroup(openGroup === id ? undefined : id)}
              >
                <b>{title}</b> <span class="odds">{say(`${members.length} à mão`, `${members.length} at hand`)}</span>
              </Button>
              {openGroup === id && !(id === "spells" && isLongList) && members.map(card)}
            </Fragment>
          ))}
        {cards.filter(comesLast).map(card)}
      </div>
      {openGroup === "spells" && isLongList && (
        <SpellList
          who={who}
          spells={spells}
          onChoose={(choice) => {
            setOpenGroup(undefined);
            press(choice);
          }}
          onClose={() => setOpenGroup(undefined)}
        />
      )}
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
