import type { Lang } from "@sumula/domain";
import { type ActionRecord, History, NameIndex, type Position } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";
import { makeLine } from "@sumula/notation";
import { explainRefusal } from "@sumula/wording";
import * as z from "zod";
import type { ActionBody, HeldBody } from "../contract.ts";
import { Rejected } from "../problems.ts";
import { route, Whole } from "../route.ts";
import { answers } from "../schemas.ts";

/** Actions as lines of notation. One that is held or struck out may name somebody who is no longer at the table. */
async function typed({ log }: Adventure, { n, game }: Position, numbers: number[], lang: Lang): Promise<ActionBody[]> {
  const history = new History(log, n);
  const records = await history.records(numbers);
  const roster = new NameIndex(Object.values(game.characters));
  let isAnybodyGone = false;
  const nameOf = (id: string) => {
    isAnybodyGone ||= roster.get(id) === undefined;
    return roster.get(id) ?? "?";
  };
  const bodyOf = ({ action, declaration: command, struck }: ActionRecord): ActionBody => ({
    action,
    line: makeLine(command, nameOf, lang),
    command,
    struck,
  });
  const actions = records.map(bodyOf);
  if (!isAnybodyGone) return actions;
  for await (const commit of log.commits(1, n, "gm")) roster.add(commit);
  return records.map(bodyOf);
}

export const heldRoutes = [
  route(
    {
      method: "GET",
      path: "/api/held",
      name: "getHeld",
      summary: "The held actions as lines of notation, and why the first is held.",
      access: "gm",
      answer: answers.Held,
    },
    async ({ adventure, lang }): Promise<HeldBody> => {
      const position = await adventure.position();
      const { held, hindrance } = position.ledger;
      const because = hindrance && { ...hindrance, detail: explainRefusal(hindrance, lang) };
      return { head: position.n, actions: await typed(adventure, position, held, lang), because };
    },
  ),
  route(
    {
      method: "GET",
      path: "/api/actions/{number}",
      name: "getAction",
      summary: "One action as a line of notation, to be typed again.",
      access: "gm",
      parameters: z.object({ number: Whole }),
      answer: answers.Action,
    },
    async ({ adventure, lang }, { number: action }): Promise<ActionBody | undefined> => {
      const position = await adventure.position();
      const { actions: last } = position.ledger;
      if (action < 1 || action > last) throw new Rejected({ problem: { code: "no-such-action", action, last } });
      return (await typed(adventure, position, [action], lang))[0];
    },
  ),
];
