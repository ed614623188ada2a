import { type Difficulty, difficulties, type Id, type Stat, stats } from "@sumula/domain";
import { difficultyNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, NumberField, SegmentedControl, Select, TextField } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";
import { FormulaField, formulaIn } from "./formula-field.tsx";

/** Rolls a test or plain dice without using the character's turn. */
export function FreeTests({ character, onDone }: { character: Id; onDone(): void }) {
  const { roll } = useTableSession();
  const [kind, setKind] = useState<"stat" | "skill" | "dice">("stat");
  const [stat, setStat] = useState<Stat>("H");
  const [skill, setSkill] = useState("");
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  const [sum, setSum] = useState("1d");
  const [times, setTimes] = useState<number>();
  const [text, setText] = useState("");
  const [modifier, setModifier] = useState<number>();
  const { formula } = formulaIn(sum);
  const label = text.trim() || undefined;
  const commands = {
    stat: { type: "TestCharacteristic", character, stat, modifier, against: label },
    skill: { type: "TestSkill", character, skill, difficulty, modifier, against: label },
    dice: formula && ({ type: "RollFormula", character, formula, times, label } as const),
  } as const;
  const command = commands[kind];
  return (
    <Form look="row ruled" onSubmit={async () => command && (await roll(command)) && onDone()}>
      <SegmentedControl
        label={say("Teste avulso", "Free test")}
        value={kind}
        onChange={setKind}
        options={[
          ["stat", say("Característica", "Characteristic")],
          ["skill", say("Perícia", "Skill")],
          ["dice", say("Dados", "Dice")],
        ]}
      />
      {kind === "stat" && (
        <Select label={say("Qual", "Which")} value={stat} onChange={setStat} options={stats.map((it) => [it, it])} />
      )}
      {kind === "skill" && <TextField label={say("Qual", "Which")} required value={skill} onChange={setSkill} />}
      {kind === "skill" && (
        <Select<Difficulty>
          label={say("Dificuldade", "Difficulty")}
          value={difficulty}
          onChange={setDifficulty}
          options={difficulties.map((it) => [it, capitalised(difficultyNames[it][lang])])}
        />
      )}
      {kind === "dice" ? (
        <>
          <FormulaField label={say("Soma", "Sum")} value={sum} onChange={setSum} />
          <NumberField label={say("Vezes", "Times")} hint="1" min={1} value={times} onChange={setTimes} />
        </>
      ) : (
        <NumberField label={say("Bônus", "Bonus")} hint="0" value={modifier} onChange={setModifier} />
      )}
      <TextField
        label={kind === "dice" ? say("Para quê", "What for") : say("Contra", "Against")}
        hint={kind === "dice" ? say("queda", "fall") : say("veneno", "poison")}
        value={text}
        onChange={setText}
      />
      <Button disabled={!command}>
        {kind === "dice" ? say("Rolar dados", "Roll dice") : say("Rolar teste", "Roll test")}
      </Button>
    </Form>
  );
}
