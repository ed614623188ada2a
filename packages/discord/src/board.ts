import { type Adventure, styledWordsOf } from "@sumula/library";
import { button, customId, type Row, rowLength, rows } from "./components.ts";
import { labelsOf, tagOfOption } from "./options.ts";
import { awaitedIn, awaitsRuling, characterNamed, type Seats, userOf } from "./seats.ts";
import { fitted, markdownOf, messageLength, sayIn, tagOf } from "./text.ts";

export interface Board {
  content: string;
  components: Row[];
  /** The users for whom the table is waiting, each with a text that changes when it waits for something else. */
  calls: { user: string; reason: string }[];
}

const mostCalled = 20;

/** The players' view of the table just after a commit, with the buttons of a roll that is due. */
export async function boardOf(adventure: Adventure, seats: Seats, at: number): Promise<Board> {
  const { lang, gm } = seats;
  const say = sayIn(lang);
  const state = await adventure.state({ as: "players", at });
  const { due, encounter } = state;
  const awaited = new Set(awaitedIn(state).map((name) => userOf(seats, characterNamed(state, name))));
  const calls = [
    ...[...awaited]
      .slice(0, mostCalled)
      .map((user) => ({ user, reason: [user, encounter?.round, due?.purpose].join() })),
    ...[...state.disputes, ...(state.held > 0 ? ["held"] : [])].map((what) => ({ user: gm, reason: `${gm} ${what}` })),
  ];
  const roller = characterNamed(state, due?.by);
  const answers = (roller ? await adventure.options(roller.id) : [])
    // The reactions of a GM's character are secret, so they are offered in the GM's own panel.
    .filter(({ command, entry }) => command.type === "Answer" && (!entry || roller?.owner === "player"))
    .slice(0, rowLength)
    .map((option) => {
      const { name, facts } = labelsOf(option, lang);
      const id = customId("open", "action", at, tagOf(roller?.id ?? ""), tagOfOption(option));
      return button(id, facts ? `${name} (${facts})` : name, true);
    });
  const act = button(customId("panel"), say("Agir", "Act"), answers.length === 0);
  const rule = awaitsRuling(state) ? [button(customId("open", "ruling"), say("Decidir (mestre)", "Rule (GM)"))] : [];
  const mentions = [...new Set(calls.map(({ user }) => `<@${user}>`))].join(" ");
  const lines = [...(mentions ? [mentions] : []), ...styledWordsOf({ state }, lang).flatMap(markdownOf)];
  // The board returns when it is deleted, so nobody can be the GM unseen.
  const footer = `\n-# ${say("Mestre", "GM")}: <@${gm}>`;
  return {
    content: fitted(lines, messageLength - footer.length) + footer,
    components: rows(answers, [act, ...rule]),
    calls,
  };
}
