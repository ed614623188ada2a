import type { EntryInfo } from "@sumula/wording";
import { useRef } from "preact/hooks";
import { useEntries } from "../packs/entries.tsx";
import { entriesMatching } from "../packs/search.ts";
import { Button } from "../ui/button.tsx";
import { type Field, TextField } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";

const mostOffered = 6;

type Props = Field<string> & { hint?: string; kinds: EntryInfo["kind"][]; write?(name: string): string };

/** A list of names, which offers to complete the last one from the entries of some kinds. */
export function NamesField({ kinds, write = String, ...field }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const entries = [...useEntries().values()].filter(({ kind }) => kinds.includes(kind));
  const last = field.value.split(/[,;]/).at(-1)?.trimStart() ?? "";
  const offered =
    last.length < 2 ? [] : entriesMatching(entries, last).filter(({ name }) => name[lang] !== last.trim());
  function complete(name: string) {
    field.onChange(`${field.value.slice(0, -last.length)}${write(name)}, `);
    element.current?.querySelector("input")?.focus();
  }
  return (
    <div ref={element} class="stack">
      <TextField {...field} />
      {offered.length > 0 && (
        <div class="row">
          {offered.slice(0, mostOffered).map(({ id, name: { [lang]: name } }) => (
            <Button
              key={id}
              look="button small"
              label={say(`Completar: ${name}`, `Complete: ${name}`)}
              onPress={() => complete(name)}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
