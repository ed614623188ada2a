import { v5 } from "uuid";
import { addCharacters } from "../characters/characters.ts";
import { evenly } from "../engine/modifiers.ts";
import type { ActionRun, OwnedEntry } from "../engine/types.ts";
import { joinFight } from "../fight/fight.ts";
import { limits } from "../model/limits.ts";
import { normaliseName } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";
import type { Sheet } from "../model/sheet.ts";
import { type Character, participantOf, running, takesPart } from "../model/state.ts";

/** Ruling: points are shared evenly among H, F and R, in that order. The GM may adjust the sheet. */
function withPoints(sheet: Sheet, points: number): Sheet {
  const [H = 0, F = 0, R = 0] = evenly(Math.min(limits.characteristic, Math.max(0, points)), 3);
  return { ...sheet, H: sheet.H + H, F: sheet.F + F, R: sheet.R + R };
}

/** Adds creatures that are their summoner's, and brings them into the summoner's fight. A ruling gives them the same ids. */
export function summon(run: ActionRun, master: Character, sheet: Sheet, count: number, points: number): Character[] {
  if (count > limits.participants) refuse({ code: "over-limit", limit: "participants" });
  const of = normaliseName(sheet.name);
  const last = run.game.copies.find((copy) => copy.of === of)?.number ?? 0;
  const ids = Array.from({ length: count }, (_, index) => v5(`${master.id} ${of} ${last + index + 1}`, v5.URL));
  addCharacters(run, {
    type: "AddCharacters",
    owner: master.owner,
    sheet: withPoints(sheet, points),
    ids,
    numbered: true,
  });
  for (const character of ids) {
    run.emit({ type: "CharacterLinked", character, master: master.link?.master ?? master.id });
    const joins = running(run.game)?.kind === "fight" && takesPart(run.game, master.id);
    if (joins) joinFight(run, { type: "JoinFight", character, ally: master.id });
  }
  return ids.map(run.character);
}

/** Takes a summoned creature away when the effect that holds it ends. */
export function sendAway(run: ActionRun, { self: { id: character } }: OwnedEntry): void {
  if (!run.game.characters[character]) return;
  const encounter = running(run.game);
  if (participantOf(encounter, character)?.present && encounter?.kind === "fight")
    run.emit({ type: "FighterLeft", character });
  if (!takesPart(run.game, character)) run.emit({ type: "CharacterRetired", character });
}
