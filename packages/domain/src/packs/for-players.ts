import { spellingsOf } from "../engine/lookup.ts";
import { entriesOwnedBy } from "../engine/owned-entries.ts";
import type { GameContext, IdentifiedEntry, Rulebook } from "../engine/types.ts";
import { normaliseName } from "../model/names.ts";
import { everybodyIn, withCharacters } from "../model/roster.ts";
import type { Profile } from "../model/sheet.ts";
import { namesListedIn } from "../powers/table-made.ts";
import { tableRulebook } from "../versions/table-rulebook.ts";

/** The normalised names among a sheet's traits and in its list of spells. */
export const namesOnSheet = ({ traits, sheet }: Profile): string[] =>
  [...traits.map(({ text }) => text), ...(sheet.spells ?? [])].flatMap(namesListedIn);

/** Whether a player's character has an entry, is under it, is opened to it by a trait, or lists it on its sheet. */
function namedBySheets({ game, rulebook }: GameContext): (entry: IdentifiedEntry) => boolean {
  const ours = everybodyIn(game).filter(({ owner }) => owner === "player");
  const ids = new Set(ours.flatMap((who) => entriesOwnedBy({ game, rulebook }, who).map(({ id }) => id)));
  const opened = [...ids].flatMap((id) => rulebook.entries.get(id)?.fromPack?.data.opens ?? []);
  const names = new Set([...opened.map(normaliseName), ...ours.flatMap(({ profile }) => namesOnSheet(profile))]);
  return (entry) => ids.has(entry.id) || spellingsOf(entry).some((name) => names.has(normaliseName(name)));
}

const made = new WeakMap<Rulebook, { hidden: string; rulebook: Rulebook }>();

/** A table's rules as its players may know them: without the private packs' entries that none of their sheets names. */
export function rulebookForPlayers(context: GameContext): Rulebook {
  const whole = tableRulebook({
    game: { ...withCharacters(context.game, {}), conditions: [] },
    rulebook: context.rulebook,
  });
  if (!whole.sheets) return whole;
  const secrets = [...whole.entries.values()].filter(({ fromPack }) => fromPack?.private);
  const isNamed = secrets.length > 0 ? namedBySheets({ game: context.game, rulebook: whole }) : () => false;
  const hidden = new Set(secrets.flatMap((entry) => (isNamed(entry) ? [] : entry.id)));
  const key = [...hidden].join();
  const known = made.get(whole);
  if (known?.hidden === key) return known.rulebook;
  const rulebook = {
    ...whole,
    sheets: new Map(),
    entries: new Map([...whole.entries].filter(([id]) => !hidden.has(id))),
  };
  made.set(whole, { hidden: key, rulebook });
  return rulebook;
}
