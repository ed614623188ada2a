import { type Adventure, styledWordsOf } from "@sumula/library";
import { button, type Row, rowLength, rows } from "./components.ts";
import { draftId, labelsOf, tagOfOption } from "./draft.ts";
import { awaitedIn, characterNamed, type Seats, userOf } from "./seats.ts";
import { fitted, markdownOf, sayIn, tagOf } from "./text.ts";

export interface Board {
  content: string;
  components: Row[];
  /** The users for whom the table is waiting, each with a text that changes when it waits for something else. */
  calls: { user: string; reason: string }[];
}

const mostCalled = 20;

/** The players' view of the table just after a commit, with the buttons of a roll that is due. */
export async function boardOf(adventure: Adventure, seats: Seats, at: number): Promise<Board> {
  const { lang } = seats;
  const state = await adventure.state({ as: "players", at });
  const { due, encounter } = state;
  const awaited = new Set(awaitedIn(state).map((name) => userOf(seats, characterNamed(state, name))));
  const users = [...awaited].slice(0, mostCalled);
  const roller = characterNamed(state, due?.by);
  const answers = (roller ? await adventure.options(roller.id) : [])
    // The reactions of a GM's character are secret, so they are offered in the GM's own panel.
    .filter(({ command, entry }) => command.type === "Answer" && (!entry || roller?.owner === "player"))
    .slice(0, rowLength - 1)
    .map((option) => {
      const { name, facts } = labelsOf(option, lang);
      const draft = { at, who: tagOf(roller?.id ?? ""), option: tagOfOption(option) };
      return button(draftId("option", draft), facts ? `${name} (${facts})` : name, true);
    });
  const act = button(draftId("panel", { at: 0 }), sayIn(lang)("Agir", "Act"), answers.length === 0);
  const mentions = users.length > 0 ? [users.map((user) => `<@${user}>`).join(" ")] : [];
  return {
    content: fitted([...mentions, ...styledWordsOf({ state }, lang).flatMap(markdownOf)]),
    components: rows([...answers, act]),
    calls: users.map((user) => ({ user, reason: [user, encounter?.round, due?.purpose].join() })),
  };
}
