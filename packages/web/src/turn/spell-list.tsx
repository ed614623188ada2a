import type { Choice } from "@sumula/api";
import type { CharacterState } from "@sumula/projections";
import { supportNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useEntries } from "../packs/entries.tsx";
import { entriesMatching } from "../packs/search.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { lang, Paragraph, say } from "../ui/words.tsx";
import { keyOf, nameOf, priceOf } from "./choices.ts";
import { recentSpells } from "./recent-spells.ts";

interface Props {
  who: CharacterState;
  spells: Choice[];
  onChoose(spell: Choice): void;
  onClose(): void;
}

/** Lists a whole school's spells: the sheet's own, the recent ones and the rest, or those that a search finds. */
export function SpellList({ who, spells, onChoose, onClose }: Props) {
  const entries = useEntries();
  const [search, setSearch] = useState("");
  const rows = spells
    .map((choice) => {
      const [entry, title] = [entries.get(choice.entry ?? ""), nameOf(choice)];
      return { choice, entry, title, name: entry?.name ?? { pt: title, en: title }, aliases: entry?.aliases ?? [] };
    })
    .sort((a, b) => a.title.localeCompare(b.title, lang));
  const own = rows.filter(({ choice }) => choice.listed);
  const written = who.spells ?? [];
  const recent = recentSpells(who.id).flatMap((id) =>
    rows.filter(({ choice }) => choice.entry === id && !choice.listed),
  );
  const sections: [string, typeof rows][] = search.trim()
    ? [[say("Encontradas", "Found"), entriesMatching(rows, search)]]
    : [
        [say("Da ficha", "On the sheet"), own],
        [say("Recentes", "Recent"), recent],
        [say("De A a Z", "From A to Z"), rows.filter((row) => !own.includes(row) && !recent.includes(row))],
      ];
  const filled = sections.filter(([, { length }]) => length > 0);
  return (
    <Dialog title={say(`Magias de ${who.name}`, `${who.name}'s spells`)} onClose={onClose}>
      <div class="spell-list stack">
        <TextField label={say("Buscar magia", "Find a spell")} value={search} onChange={setSearch} />
        {!search.trim() && own.length < written.length && (
          <Paragraph
            look="hint"
            pt={`A ficha traz ${written.join(", ")}. Só aparece aqui o que ${who.name} pode conjurar agora: se faltar uma, confira a escola e o custo dela.`}
            en={`The sheet has ${written.join(", ")}. Only what ${who.name} can cast now is listed: if one is missing, check its school and its cost.`}
          />
        )}
        {filled.map(([heading, listed]) => (
          <section key={heading} class="stack" aria-label={heading}>
            <h3>{heading}</h3>
            {listed.map(({ choice, entry, title }) => (
              <Button key={keyOf(choice)} look="target-choice" onPress={() => onChoose(choice)}>
                <span>
                  <b>{title}</b> {priceOf(choice) && <span class="cost">{priceOf(choice)}</span>}{" "}
                  {entry && entry.support !== "automated" && (
                    <span class="chip manual">{supportNames[entry.support][lang]}</span>
                  )}{" "}
                  <small>{entry?.about[lang]}</small>
                </span>
              </Button>
            ))}
          </section>
        ))}
        {filled.length === 0 && (
          <Paragraph
            look="empty-state"
            pt="Nenhuma magia com esse nome pode ser conjurada agora."
            en="No spell of that name can be cast now."
          />
        )}
      </div>
    </Dialog>
  );
}
