import { entriesNamed, entriesOf, entriesStarting, spellingsOf } from "../engine/lookup.ts";
import { changeCounter, counterOf } from "../engine/pools.ts";
import type { ActionRun, IdentifiedEntry } from "../engine/types.ts";
import type { CommandOf } from "../model/commands.ts";
import { nearest } from "../model/names.ts";
import { refuse } from "../model/refusals.ts";

export function changeItems(run: ActionRun, { character, item, amount }: CommandOf<"ChangeItems">): void {
  const who = run.character(character);
  const isItem = (entry: IdentifiedEntry) => entry.fromPack?.section === "items";
  const [only, ...others] = entriesStarting(run.rulebook, "trait", item).filter(isItem);
  const { id } = entriesNamed(run.rulebook, item).find(isItem) ?? (others.length === 0 ? only : undefined) ?? {};
  if (!id) {
    const likely = nearest(item, entriesOf(run.rulebook, "trait").filter(isItem).flatMap(spellingsOf));
    refuse({ code: "unknown-word", kind: "item", what: item, ...(likely && { likely }) });
  }
  const has = counterOf(who, id);
  if (has + amount < 0)
    refuse(has === 0 ? { code: "trait-missing", name: who.name, what: id } : { code: "too-many", what: id, max: has });
  changeCounter(run, who, id, amount, "adjustment");
}
