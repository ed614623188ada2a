import { nearest, searchEntries, spellingsOf } from "@sumula/domain";
import { rulebookFor } from "@sumula/journal";
import { infoOf } from "@sumula/wording";
import { CommandError } from "../errors.ts";
import { entryLines } from "../screens/entries.ts";
import { wrapped } from "../screens/wrap.ts";
import type { Terminal } from "../terminal.ts";
import { withAdventure } from "../with-adventure.ts";
import { rulesWith } from "./pack-rules.ts";

interface Flags {
  pack?: string[];
  from?: string;
}

export async function lookup(terminal: Terminal, words: string[], { pack = ["alpha"], from }: Flags): Promise<void> {
  const name = words.join(" ");
  const rulebook = from
    ? await withAdventure(from, async (adventure) => rulebookFor(await adventure.position(), adventure.viewer()))
    : await rulesWith(terminal, pack);
  const found = searchEntries(rulebook, name).map((entry) => infoOf(entry, rulebook));
  if (found.length === 0) {
    const likely = nearest(name, [...rulebook.entries.values()].flatMap(spellingsOf));
    throw new CommandError({
      pt: `Nada nas regras se chama "${name}".${likely ? ` Quis dizer ${likely}?` : ""}`,
      en: `Nothing in the rules is called "${name}".${likely ? ` Did you mean ${likely}?` : ""}`,
    });
  }
  await (terminal.json
    ? terminal.printJson(found)
    : terminal.print(found.flatMap((entry) => entryLines(entry, terminal.lang)).flatMap(wrapped)));
}
