import { completeLine } from "@sumula/notation";
import { useRef, useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form } from "../ui/fields.tsx";
import { lang, say } from "../ui/words.tsx";
import { asksForHelp, exampleLines } from "./notation-examples.ts";

const maxCompletions = 6;

const Chips = ({ texts, onPick }: { texts: string[]; onPick(text: string): void }) => (
  <div class="chips">
    {texts.map((text) => (
      <button key={text} type="button" class="chip" onClick={() => onPick(text)}>
        {text}
      </button>
    ))}
  </div>
);

export function NotationBar() {
  const { state, play } = useTableSession();
  const [line, setLine] = useState("");
  const input = useRef<HTMLInputElement>(null);
  const names = state.characters.map(({ name }) => name);
  const conditions = state.conditions.map(({ name }) => name);
  const { typed, choices } =
    line.trim() && !line.startsWith(">") ? completeLine(line, names, lang, conditions) : { typed: "", choices: [] };
  const complete = (choice: string) => {
    setLine(`${line.slice(0, line.length - typed.length)}${choice.trimEnd()} `);
    input.current?.focus();
  };
  const helping = asksForHelp(line);
  const submit = () => !helping && play(line, () => setLine((now) => (now === line ? "" : now)));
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
      {helping && <Chips texts={exampleLines.map((example) => example[lang])} onPick={setLine} />}
      {!helping && choices.some((choice) => choice.trim() !== typed) && (
        <Chips texts={choices.slice(0, maxCompletions)} onPick={complete} />
      )}
    </Form>
  );
}
