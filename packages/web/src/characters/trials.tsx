import { type Difficulty, type Id, type Stat, stats } from "@sumula/domain";
import { useState } from "preact/hooks";
import { Button } from "../page/button.tsx";
import { Form, NumberField, Select, Strip, TextField } from "../page/fields.tsx";
import { useWords } from "../page/preferences.ts";
import { useSeat } from "../seat/seat.ts";

/** Tests and rolls that stand outside any turn. */
export function Trials({ character, onDone }: { character: Id; onDone(): void }) {
  const { say } = useWords();
  const { roll } = useSeat();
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
      <Strip
        label={say("Teste avulso", "Free test")}
        value={kind}
        onChange={setKind}
        among={[
          ["stat", say("Característica", "Characteristic")],
          ["skill", say("Perícia", "Skill")],
          ["dice", say("Dados", "Dice")],
        ]}
      />
      {kind === "stat" && (
        <Select label={say("Qual", "Which")} value={stat} onChange={setStat} among={stats.map((it) => [it, it])} />
      )}
      {kind === "skill" && <TextField label={say("Qual", "Which")} required value={skill} onChange={setSkill} />}
      {kind === "skill" && (
        <Select<Difficulty>
          label={say("Dificuldade", "Difficulty")}
          value={difficulty}
          onChange={setDifficulty}
          among={[
            ["easy", say("Fácil", "Easy")],
            ["normal", "Normal"],
            ["hard", say("Difícil", "Hard")],
          ]}
        />
      )}
      {kind === "dice" && <NumberField label={say("Quantos", "How many")} min={1} value={count} onChange={setCount} />}
      <NumberField label={say("Bônus", "Bonus")} hint="0" value={modifier} onChange={setModifier} />
      <Button>{say("Rolar teste", "Roll test")}</Button>
    </Form>
  );
}
