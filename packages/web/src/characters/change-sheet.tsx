import { eventIn } from "@sumula/journal";
import type { CharacterState } from "@sumula/projections";
import { useRef, useState } from "preact/hooks";
import { bodyOf } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Form, SegmentedControl } from "../ui/fields.tsx";
import { Warnings } from "../ui/warnings.tsx";
import { say } from "../ui/words.tsx";
import { CharacterCard } from "./card.tsx";
import { EntryChoice, PasteFields, usePaste } from "./paste-fields.tsx";
import { Outcome, useCarefulSend, usePreview } from "./preview.tsx";
import { printedPools, sheetOf } from "./sheet.ts";
import { type SheetDraft, SheetFields, useSheetDraft } from "./sheet-fields.tsx";
import { PointsAdvice, useSheetReading } from "./sheet-reading.tsx";

type Pool = "pv" | "pm";
type Pools = Record<Pool, number>;
type Answer = "keep" | "shift" | "usual";

/** A printed maximum follows neither R nor the traits, so an edit that would have moved it leaves a choice. */
function poolQuestions({ base, edits }: SheetDraft, before: Pools, after: Pools) {
  return (["pv", "pm"] as const).flatMap((pool) => {
    const printed = base[pool];
    if (printed === undefined || pool in edits || before[pool] === after[pool]) return [];
    const shift = Math.max(1, printed + after[pool] - before[pool]);
    const options: [Answer, string][] = [
      ["keep", say(`Manter ${printed}`, `Keep ${printed}`)],
      ["shift", say(`Passar a ${shift}`, `Make it ${shift}`)],
      ["usual", say(`${after[pool]}, pela R`, `${after[pool]}, by R`)],
    ];
    return { pool, options, values: { keep: printed, shift, usual: undefined } };
  });
}

interface Props {
  who: CharacterState;
  onClose(): void;
}

/** `usual` has the PV and PM that the character's sheet would have if it printed none. */
function ChangeSheetForm({ who, usual, onClose }: Props & { usual: Pools }) {
  const [pasting, setPasting] = useState(false);
  const [answers, setAnswers] = useState<Partial<Record<Pool, Answer>>>({});
  const paste = usePaste();
  const draft = useSheetDraft({ ...sheetOf(who), ...printedPools(who, usual) });
  const printsPools = !pasting && (draft.base.pv ?? draft.base.pm) !== undefined;
  const edited = useSheetReading(printsPools ? draft.sheet : undefined);
  const { sendCarefully, question } = useCarefulSend(onClose);

  const questions = edited.reading ? poolQuestions(draft, usual, edited.reading.usual) : [];
  const filled = { ...draft.sheet };
  for (const { pool, values } of questions) filled[pool] = values[answers[pool] ?? "keep"];
  const count = paste.blocks.length + paste.faults.length;
  const block = pasting && count === 1 && paste.isSettled ? paste.blocks[0] : undefined;
  const sheet = pasting ? block?.sheet : !draft.added.refusal && filled;
  const command = sheet
    ? ({ type: "ChangeSheet", character: who.id, sheet: { ...sheet, name: who.name } } as const)
    : undefined;
  const preview = usePreview(command && { command });
  const changed = bodyOf(preview)?.state.characters.find(({ id }) => id === who.id);
  const isReady = command && (!printsPools || edited.isCurrent) && questions.every(({ pool }) => answers[pool]);

  const dropped = bodyOf(preview)?.commits.flatMap((commit) => eventIn(commit, "SheetChanged")?.dropped ?? []) ?? [];
  const drops = dropped.length > 0 && say("Sai da ficha: ", "Leaves the sheet: ") + dropped.join("; ");
  const several = say(
    `Há ${count} fichas aqui. Deixe só a de ${who.name}.`,
    `There are ${count} sheets here. Leave only ${who.name}'s.`,
  );
  const pastedName = block?.sheet.name ?? who.name;
  const otherName = say(
    `Esta ficha é de ${pastedName}. O nome continua ${who.name}.`,
    `This sheet is ${pastedName}'s. The name stays ${who.name}.`,
  );
  return (
    <>
      <Form onSubmit={() => isReady && sendCarefully(command)}>
        <EntryChoice pasting={pasting} onChange={setPasting} />
        {pasting ? (
          <PasteFields label={say("Cole a ficha nova", "Paste the new stat block")} paste={paste} />
        ) : (
          <SheetFields draft={{ ...draft, sheet: filled }}>
            {questions.map(({ pool, options }) => (
              <div key={pool} class="question">
                <SegmentedControl<Answer | undefined>
                  label={say(
                    `Os ${pool.toUpperCase()} vieram escritos na ficha e não mudam sozinhos. Como fica o máximo?`,
                    `The ${pool.toUpperCase()} were printed on the sheet and do not change by themselves. What is the maximum now?`,
                  )}
                  value={answers[pool]}
                  options={options}
                  onChange={(answer) => setAnswers({ ...answers, [pool]: answer })}
                />
              </div>
            ))}
          </SheetFields>
        )}
        <Warnings
          texts={[
            pasting && count > 1 && several,
            pastedName !== who.name && otherName,
            drops,
            ...(block?.warnings ?? []),
          ]}
        />
        <Outcome preview={preview} />
        {sheet && <PointsAdvice sheet={sheet} />}
        {changed && <CharacterCard withTraits who={changed} />}
        <Button look="button main" disabled={!isReady}>
          {say("Salvar ficha", "Save sheet")}
        </Button>
      </Form>
      {question}
    </>
  );
}

export function ChangeSheetDialog({ who: latest, onClose }: Props) {
  const { reading, isCurrent } = useSheetReading(sheetOf(latest));
  // When somebody else changes the sheet, the form keeps the earlier one until the new one has been read.
  const read = useRef<{ who: CharacterState; usual: Pools } | undefined>(undefined);
  if (reading && isCurrent) read.current = { who: latest, usual: reading.usual };
  return (
    <Dialog title={say(`Ficha de ${latest.name}`, `${latest.name}'s sheet`)} onClose={onClose}>
      {read.current && <ChangeSheetForm {...read.current} onClose={onClose} />}
    </Dialog>
  );
}
