import type { ProblemBody } from "@sumula/api";
import { describeRule } from "@sumula/wording";
import { lang, say } from "./words.tsx";

/** Gives the page's label for the last field of a path such as "power.fa.bonus". */
function labelOf(path: string): string | undefined {
  const labels: Record<string, string> = {
    ...Object.fromEntries(["F", "H", "R", "A", "PdF"].map((stat) => [stat, stat])),
    name: say("Nome", "Name"),
    pv: "PV",
    pm: "PM",
    amount: say("Valor", "Amount"),
    bonus: say("Bônus", "Bonus"),
    modifier: say("Bônus", "Bonus"),
    count: say("Dados", "Dice"),
    dice: say("Dados", "Dice"),
    rounds: say("Rodadas", "Rounds"),
    hours: say("Horas", "Hours"),
    gap: say("Distância", "Gap"),
    skill: say("Perícia", "Skill"),
    condition: say("Condição", "Condition"),
    label: say("Rótulo", "Label"),
    reason: say("Motivo", "Reason"),
  };
  return labels[path.split(".").findLast((key) => !/^\d+$/.test(key)) ?? ""];
}

/** The server's text, unless it quotes a schema or tells the reader what to type at the prompt. */
export function refusalText(problem: ProblemBody): string {
  const field =
    ("path" in problem && typeof problem.path === "string" && labelOf(problem.path)) ||
    say("Um dos campos", "One of the fields");
  switch (problem.code) {
    case "invalid-command":
    case "bad-request":
      return say(
        `${field} está em branco ou tem um valor que não serve.`,
        `${field} is blank or has a value that does not fit.`,
      );
    case "out-of-range":
      return problem.min === undefined
        ? say(`${field}: o máximo é ${problem.max}.`, `${field}: the most is ${problem.max}.`)
        : say(`${field}: o mínimo é ${problem.min}.`, `${field}: the least is ${problem.min}.`);
    case "body-too-large":
      return say(
        "É texto demais para uma vez só. Mande em partes.",
        "That is too much text at once. Send it in parts.",
      );
    case "sheet-ambiguous":
      if (!problem.range) return problem.detail;
      return say(
        `"${problem.text}" é uma faixa. Ponha "; mínimo" ou "; máximo" no fim da linha, ou cole a ficha em "Nova ficha".`,
        `"${problem.text}" is a range. Put "; min" or "; max" at the end of the line, or paste the sheet in "New sheet".`,
      );
    case "name-taken":
      return say(
        `Já existe ${problem.name}. Use outro nome, ou "Alterar ficha" nas opções de ${problem.name}.`,
        `${problem.name} already exists. Use another name, or "Change sheet" in the options for ${problem.name}.`,
      );
    case "still-in-encounter":
      return say(
        `${problem.name} ainda está no encontro. Use "Sair da luta" nas opções, ou espere o fim.`,
        `${problem.name} is still in the encounter. Use "Leave the fight" in the options, or wait for its end.`,
      );
    case "rule-off": {
      const { name } = describeRule(problem.rule, lang);
      return say(
        `Esta aventura não usa a regra opcional ${name}. Ela é escolhida em Ajustes, antes do primeiro encontro.`,
        `This adventure does not use the optional rule ${name}. It is chosen in Settings, before the first encounter.`,
      );
    }
    default:
      return problem.detail;
  }
}
