import { conditionText, overridesText } from "@sumula/notation";
import { describeRule } from "../entries.ts";
import { line, toned } from "../line.ts";
import { nameOfSource } from "../terms.ts";
import type { EventDescribers } from "./story-context.ts";

/** What the GM decides by hand, and the turns that are not attacks. */
export const decisionDescribers = {
  RulesDropped({ rules }, { deed, lang }) {
    const names = rules.map((rule) => describeRule(rule, lang).name).join(", ");
    return deed(line`Saem as regras opcionais: ${names}`, line`Optional rules dropped: ${names}`);
  },
  PackInstalled({ name, hash }, { deed }) {
    const what = line`${toned("text", name)} ${toned("dim", `(${hash.slice(0, 8)})`)}`;
    return deed(line`Pacote instalado: ${what}`, line`Pack installed: ${what}`);
  },
  CharacterLinked({ character, master, asForm }, { who, deed }) {
    const [one, other] = [who(character), who(master)];
    if (!master) return deed(line`${one} não tem mais vínculo`, line`${one} is no longer linked`);
    return asForm
      ? deed(line`${one} é uma forma de ${other}`, line`${one} is a form of ${other}`)
      : deed(line`${one} acompanha ${other}`, line`${one} follows ${other}`);
  },
  FormTaken: ({ character, form, own }, { who, deed }) =>
    own
      ? deed(line`${who(character)} vira ${who(form)}`, line`${who(character)} becomes ${who(form)}`)
      : deed(line`${who(character)} volta à sua forma`, line`${who(character)} changes back`),
  LeftToTheGm({ entry, note }, { detail, lang }) {
    const what = toned("text", note?.[lang] ?? nameOfSource(entry, lang));
    return detail(line`a cargo do mestre: ${what}`, line`for the GM to settle: ${what}`);
  },
  CharacterRenamed({ from, name }, { deed }) {
    const [before, after] = [toned("name", from), toned("name", name)];
    return deed(line`${before} passa a se chamar ${after}`, line`${before} is now called ${after}`);
  },
  OwnerChanged: ({ character, owner }, { who, deed }) =>
    owner === "gm"
      ? deed(line`${who(character)} passa ao mestre`, line`${who(character)} is now the GM's`)
      : deed(line`${who(character)} passa aos jogadores`, line`${who(character)} is now a player's`),
  ConditionDefined({ condition }, { deed, lang }) {
    const effects = conditionText(condition, lang);
    const what = line`${toned("text", condition.name)}${effects && ` (${effects})`}`;
    return deed(line`Condição da mesa: ${what}`, line`The table's own condition: ${what}`);
  },
  CounterChanged({ character, counter, from, to, cause }, { who, lang }) {
    const why = cause !== "damage" && line` ${toned("dim", `(${nameOfSource(cause, lang)})`)}`;
    const amount = toned(to < from ? "bad" : "good", to);
    return { level: "detail", line: line`${who(character)}: ${from} → ${amount} ${nameOfSource(counter, lang)}${why}` };
  },
  OverridesApplied({ overrides }, { detail, lang }) {
    const what = overridesText(overrides, lang);
    return detail(line`decisão do mestre: ${what}`, line`the GM's decision: ${what}`);
  },
  TurnDelayed: ({ character }, { who, deed }) => deed(line`${who(character)} espera`, line`${who(character)} waits`),
  FlightTried: ({ character }, { who, deed }) =>
    deed(line`${who(character)} tenta fugir`, line`${who(character)} tries to flee`),
} satisfies Partial<EventDescribers>;
