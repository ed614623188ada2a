import { completeLine } from "@sumula/notation";
import { useRef, useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/fields.tsx";
import { useWords } from "../ui/preferences.ts";
import { asksForHelp, exampleLines } from "./notation-examples.ts";

const maxCompletions = 6;

export function NotationBar() {
  const { lang, say } = useWords();
  const { state, play } = useTableSession();
  const [line, setLine] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const names = state.characters.map(({ name }) => name);
  const { typed, choices } =
    line.trim() && !line.startsWith(">") ? completeLine(line, names, lang) : { typed: "", choices: [] };
  const complete = (choice: string) => {
    setLine(`${line.slice(0, line.length - typed.length)}${choice.trimEnd()} `);
    input.current?.focus();
  };
  const helping = asksForHelp(line);
  const submit = async () => !helping && (await play(line)) && setLine((now) => (now === line ? "" : now));
  return (
    <Form look="notation" onSubmit={submit}>
      <input
        ref={input}
        type="text"
        aria-label={say("Linha de notação", "Line of notation")}
        placeholder={say("rola 2d · > narração · ajuda", "roll 2d · > narration · help")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={line}
        onInput={(event) => setLine(event.currentTarget.value)}
      />
      <Button disabled={!line.trim()}>{say("Anotar", "Play")}</Button>
      {helping && (
        <div class="chips">
          {exampleLines.map(({ [lang]: example }) => (
            <button key={example} type="button" class="chip" onClick={() => setLine(example)}>
              {example}
            </button>
          ))}
        </div>
      )}
      {!helping && choices.some((choice) => choice.trim() !== typed) && (
        <div class="chips">
          {choices.slice(0, maxCompletions).map((choice) => (
            <button key={choice} type="button" class="chip" onClick={() => complete(choice)}>
              {choice}
            </button>
          ))}
        </div>
      )}
    </Form>
  );
}
