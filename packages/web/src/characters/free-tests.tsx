import { type Difficulty, difficulties, type Id, type Stat, stats } from "@sumula/domain";
import { difficultyNames } from "@sumula/wording";
import { useState } from "preact/hooks";
import { useTableSession } from "../table-session/table-session.ts";
import { Button } from "../ui/button.tsx";
import { Form, NumberField, SegmentedControl, Select, TextField } from "../ui/fields.tsx";
import { capitalised } from "../ui/line-text.tsx";
import { lang, say } from "../ui/words.tsx";

/** Rolls a test or plain dice without using the character's turn. */
export function FreeTests({ character, onDone }: { character: Id; onDone(): void }) {
  const { roll } = useTableSession();
  const [kind, setKind] = useState<"stat" | "skill" | "dice">("stat");
  const [stat, setStat] = useState<Stat>("H");
  const [skill, setSkill] = useState("");
  const [difficulty, setDifficulty] = useState<Difficulty>("normal");
  const [count = 1, setCount] = useState<number | undefined>(1);
  const [modifier, setModifier] = useState<number>();
  const commands = {
    stat: { type: "TestCharacteristic", character, stat, modifier },
    skill: { type: "TestSkill", character, skill, difficulty, modifier },
    dice: { type: "RollDice", character, count, modifier },
  } as const;
  return (
    <Form look="row ruled" onSubmit={async () => (await roll(commands[kind])) && onDone()}>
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
      {kind === "dice" && <NumberField label={say("Quantos", "How many")} min={1} value={count} onChange={setCount} />}
      <NumberField label={say("Bônus", "Bonus")} hint="0" value={modifier} onChange={setModifier} />
      <Button>{say("Rolar teste", "Roll test")}</Button>
    </Form>
  );
}
