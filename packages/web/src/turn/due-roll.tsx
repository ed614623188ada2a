import type { CharacterState, State } from "@sumula/projections";
import { describeEvents, describeRule, nameOfSource } from "@sumula/wording";
import { Die } from "../dice/die.tsx";
import { FacePicker } from "../dice/face-picker.tsx";
import { nameOfRoll } from "../dice/roll-names.ts";
import type { Action } from "../log/entries.ts";
import { useAbout } from "../packs/entries.tsx";
import { characterNamed } from "../table-session/state-queries.ts";
import { useTableSession } from "../table-session/table-session.ts";
import { waitingAction, waitingSpell } from "../table-session/waiting-action.ts";
import { Button } from "../ui/button.tsx";
import { capitalised, LineParagraph } from "../ui/line-text.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { ChoiceCards } from "./choice-cards.tsx";

type Due = NonNullable<State["due"]>;

export const RollButton = ({ onPress, children }: { onPress(): unknown; children: string }) => (
  <Button look="roll-button" onPress={onPress}>
    <Die decorative face={5} />
    {children}
  </Button>
);

export const ReportDieHint = () => (
  <Paragraph
    look="empty-state"
    pt="Role o seu dado e diga o resultado ao mestre."
    en="Roll your die and tell the GM the result."
  />
);

/** The deed that calls for a roll, and its latest FA, which on a phone would be out of sight below the buttons. */
function Cause({ action: { events, names } }: { action: Action }) {
  const deed = describeEvents(events, names, lang).findLast(({ level }) => level === "deed");
  const fa = events.findLast((event) => "purpose" in event && event.purpose === "fa");
  const [attack] = describeEvents(fa ? [fa] : [], names, lang);
  return (
    <div>
      {deed && <LineParagraph line={deed.line} />}
      {attack && <LineParagraph line={attack.line} />}
    </div>
  );
}

/** Lets the GM make all the rolls that an action has left, with one answer of this defender's to every blow. */
function RestOfAction({ who, reactions }: { who?: CharacterState; reactions: string[] }) {
  const { roll } = useTableSession();
  const finish = (reaction?: string) =>
    roll({
      type: "Answer",
      character: who?.id,
      pace: "ask",
      ...(reaction && { reactions: [{ reaction, by: who?.id }] }),
    });
  const title = say("Resolver tudo", "Settle it all");
  return (
    <div class="row">
      <Button look="button small" icon="pass" onPress={() => finish(reactions.length > 0 ? "none" : undefined)}>
        {reactions.length > 0 ? `${title} ${say("sem reagir", "with no reaction")}` : title}
      </Button>
      {reactions.map((reaction) => (
        <Button key={reaction} look="button small" icon="pass" onPress={() => finish(reaction)}>
          {title} {say("com", "with")} {nameOfSource(reaction, lang)}
        </Button>
      ))}
    </div>
  );
}

/** Offers the due roll, and any reactions that may replace it. */
export function DueRoll({ due }: { due: Due }) {
  const { isGm, state, story, options, rollsByHand, send, roll } = useTableSession();
  const about = useAbout();
  const who = characterNamed(state, due.by);
  const answer = { type: "Answer", character: who?.id } as const;
  const reactions = options.find(({ id }) => id === who?.id)?.options.filter(({ entry }) => entry) ?? [];
  const purpose = reactions.length > 0 ? "fd" : due.purpose;
  const what = nameOfRoll(purpose, waitingSpell(story));
  const action = waitingAction(story);
  const forOther = isGm && who?.owner === "player";
  const label = forOther
    ? say(`Rolar ${what} por ${who.name}`, `Roll ${what} for ${who.name}`)
    : say(`Rolar ${what}`, `Roll ${what}`);
  const reportsDie = state.physicalDice && !rollsByHand;
  const inline = rollsByHand && reactions.length === 0;
  const by = purpose === "initiative" ? who?.id : undefined;
  return (
    <>
      {action && <Cause action={action} />}
      {reportsDie && <ReportDieHint />}
      {inline && (
        <FacePicker
          key={`${action?.action} ${action?.events.length}`}
          count={due.count ?? 1}
          onPick={(faces) => send({ ...answer, dice: [{ purpose, faces, by }] })}
        />
      )}
      {!inline && !reportsDie && <RollButton onPress={() => roll(answer)}>{label}</RollButton>}
      {inline && !state.physicalDice && (
        <Button onPress={() => send(answer)}>{say("Deixar o programa rolar", "Let the program roll")}</Button>
      )}
      {who && reactions.length > 0 && <Paragraph look="hint" pt="Ou reaja ao golpe:" en="Or react to the blow:" />}
      {who && reactions.length > 0 && <ChoiceCards who={who} choices={reactions} />}
      {isGm && action && <RestOfAction who={who} reactions={reactions.flatMap(({ entry }) => entry ?? [])} />}
      {reactions.map(({ entry = "" }) => (
        <p key={entry} class="hint">
          <b>{capitalised(nameOfSource(entry, lang))}:</b>{" "}
          {entry === "dodge" ? describeRule(entry, lang).text : about(entry)}
        </p>
      ))}
    </>
  );
}
