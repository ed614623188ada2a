import type { Lang } from "@sumula/domain";
import { droppedWith, History, type Position } from "@sumula/journal";
import type { Adventure } from "@sumula/library/adventure";
import { makeLine } from "@sumula/notation";
import { namesIn } from "@sumula/projections";
import { explainRefusal } from "@sumula/wording";
import * as z from "zod";
import { refuseByRules } from "../refusals/problem-response.ts";
import { route, WholeNumber } from "../route.ts";
import { answers } from "../schemas.ts";
import type { ActionBody } from "../types.ts";

/** A held or struck-out action may name somebody who has left the table, so the names come from the index. */
async function actionsAsLines(
  adventure: Adventure,
  { n }: Position,
  numbers: number[],
  lang: Lang,
): Promise<ActionBody[]> {
  if (numbers.length === 0) return [];
  const records = await new History(adventure.log, n).records(numbers);
  const names = await namesIn(
    await adventure.reading({ as: "gm", at: n }),
    records.map(({ declaration }) => declaration),
  );
  return records.map(({ action, declaration: command, struck }) => ({
    action,
    line: makeLine(command, (id) => names.get(id) ?? "?", lang),
    command,
    struck,
  }));
}

export const actionRoutes = [
  route({
    method: "GET",
    path: "/api/held",
    operationId: "getHeld",
    summary: "The held actions as lines of notation, and why the first is held.",
    access: "gm",
    answer: answers.Held,
    async handle({ adventure, lang }) {
      const position = await adventure.moment();
      const { held, hindrance } = position.ledger;
      const because = hindrance && { ...hindrance, detail: explainRefusal(hindrance, lang) };
      return { head: position.n, actions: await actionsAsLines(adventure, position, held, lang), because };
    },
  }),
  route({
    method: "GET",
    path: "/api/actions/{number}",
    operationId: "getAction",
    summary: "One action as a line of notation, to be typed again.",
    access: "gm",
    parameters: z.object({ number: WholeNumber }),
    answer: answers.Action,
    async handle({ adventure, lang }, { number: action }) {
      const position = await adventure.position();
      const { actions: last } = position.ledger;
      const [found] = action >= 1 && action <= last ? await actionsAsLines(adventure, position, [action], lang) : [];
      if (!found) return refuseByRules({ problem: { code: "no-such-action", action, last } });
      const dropped = await droppedWith(adventure.log, position, action);
      return { ...found, ...(dropped.length > 0 && { droppedWith: dropped }) };
    },
  }),
];
