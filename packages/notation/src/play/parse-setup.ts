import {
  type CommandOf,
  currentRules,
  type Declaration,
  damageTypeNamed,
  findEntry,
  type Id,
  inflictable,
  type OptionalRule,
  type Power,
  type TableDie,
} from "@sumula/domain";
import type { NameResolver } from "./name-resolver.ts";
import { attackFormulaOf } from "./parse-formulas.ts";
import { facesOf, modifiersOf, signed, statOf, withPm, withRounds } from "./parse-values.ts";
import { listOf, type Phrase, phraseOf } from "./phrase.ts";
import { clauses, connectives, difficultyWords, ruleWords, terrainWords, totalWords, travelWords } from "./words.ts";

const alpha: OptionalRule[] = ["dodge", "death", "scales", "focus", "alpha-initiative"];

export function rulesOf(type: "ChooseRules" | "DropRules", phrase: Phrase): Declaration {
  const rules = listOf(phrase).flatMap((item) => {
    const found: OptionalRule[] = [];
    let rest = item;
    do {
      const { word, rest: after } = rest.opening(ruleWords) ?? rest.expected("rule");
      found.push(...(word === "alpha" ? alpha : [word]));
      rest = after;
    } while (!rest.isEmpty);
    return found;
  });
  return { type, rules: [...new Set(rules)] };
}

export function fightOf(resolver: NameResolver, phrase: Phrase, more: Phrase[]): Declaration {
  const surprised = more.flatMap((clause) =>
    resolver.list(clause.opening({ surprise: clauses.surprise })?.rest ?? clause.expected("fightClause")),
  );
  const sides = phrase.split(connectives.versus);
  if (sides.length < 2) phrase.expected("sides");
  return {
    type: "StartFight",
    sides: sides.map((side) => resolver.list(side)),
    ...(surprised.length > 0 && { surprised }),
  };
}

/**
 * In "Lia[4] Urso, Sapo 1[2]", each die belongs to the name before it. Dice with no name go in the encounter's order.
 */
export function initiativeOf(resolver: NameResolver, phrase: Phrase): Declaration {
  const characters: Id[] = [];
  const dice: TableDie[] = [];
  for (const part of phrase.split(",", connectives.and)) {
    let from = 0;
    for (const [index, token] of part.tokens.entries()) {
      if (token.kind !== "dice") continue;
      const named = resolver.sequence(part.slice(from, index));
      const by = named.at(-1);
      characters.push(...named);
      dice.push({ purpose: "initiative", faces: facesOf(token), ...(by && { by }) });
      from = index + 1;
    }
    characters.push(...resolver.sequence(part.slice(from)));
  }
  return { type: "RollInitiative", ...(characters.length > 0 && { characters }), ...(dice.length > 0 && { dice }) };
}

function partyOf(resolver: NameResolver, phrase: Phrase): CommandOf<"StartChase">["pursuers"] {
  const [first = phrase, ...others] = listOf(phrase);
  const [runner, vehicle] = first.cut(connectives.in);
  for (const other of others) if (other.cut(connectives.in)[1]) other.expected("vehicle");
  return {
    people: [runner, ...others].map((name) => resolver.oneOrGroup(name)),
    ...(vehicle && { vehicle: resolver.one(vehicle) }),
  };
}

const teamsOf = (resolver: NameResolver, phrase: Phrase) => phrase.split("|").map((team) => partyOf(resolver, team));

type Ground = Pick<CommandOf<"StartChase" | "StartRace">, "travel" | "terrain" | "attackModifier">;

/** Reads a clause that a chase and a race both take. */
function groundOf(clause: Phrase, expected: "chaseClause" | "raceClause"): Ground {
  const [travel, terrain] = [clause.is(travelWords), clause.is(terrainWords)];
  if (travel || terrain) return travel ? { travel } : { terrain };
  const { word, rest } =
    clause.opening({ attacks: clauses.attacks, ground: clauses.terrain }) ?? clause.expected(expected);
  if (word === "ground") return { terrain: rest.is(terrainWords) ?? rest.expected("terrain") };
  const [modifier, ...others] = modifiersOf(rest);
  return modifier?.on === "FA" && others.length === 0 ? { attackModifier: modifier.amount } : clause.expected(expected);
}

export function chaseOf(resolver: NameResolver, phrase: Phrase, more: Phrase[]): Declaration {
  const [behind, ahead = phrase.expected("parties")] = phrase.cut(connectives.after);
  const [pursuers = phrase.expected("parties"), ...morePursuers] = teamsOf(resolver, behind);
  const [targets = phrase.expected("parties"), ...moreTargets] = teamsOf(resolver, ahead);
  const command: CommandOf<"StartChase"> = {
    type: "StartChase",
    pursuers,
    targets,
    ...(morePursuers.length > 0 && { morePursuers }),
    ...(moreTargets.length > 0 && { moreTargets }),
  };
  for (const clause of more) {
    const figure = clause.opening({ gap: clauses.gap, escapeAt: clauses.escape });
    Object.assign(command, figure ? { [figure.word]: figure.rest.integer() } : groundOf(clause, "chaseClause"));
  }
  return command;
}

export function raceOf(resolver: NameResolver, phrase: Phrase, more: Phrase[]): Declaration {
  const command: CommandOf<"StartRace"> = { type: "StartRace", teams: teamsOf(resolver, phrase) };
  for (const clause of more) {
    const finish = clause.opening({ finish: clauses.finish })?.rest.integer();
    Object.assign(command, finish === undefined ? groundOf(clause, "raceClause") : { finish });
  }
  return command;
}

export function obstacleOf(resolver: NameResolver, phrase: Phrase): Declaration {
  const { normal, hard } = difficultyWords;
  const { head, word: difficulty } = phrase.closing({ normal, hard });
  return { type: "PlaceObstacle", character: resolver.one(head), ...(difficulty && { difficulty }) };
}

/** A power's formula may have spaces anywhere, and "0d". */
const powerFormulaOf = ({ key }: Phrase) =>
  attackFormulaOf(phraseOf(key.replaceAll(" ", "").replace(/\b0+d6?\b/g, "0")), "power");

function resistOf(phrase: Phrase): NonNullable<Power["resist"]> {
  const [test, outcome = phrase.expected("power")] = phrase.cut(connectives.or);
  const { head: stat, amount: modifier = 0 } = signed(test);
  const { head, rounds } = withRounds(outcome);
  const id = findEntry(currentRules, "condition", head.text)?.id;
  const condition = inflictable.find((known) => known === id);
  return statOf(stat) === "R" && condition
    ? { modifier, condition, ...(rounds !== undefined && { rounds }) }
    : phrase.expected("power");
}

export function powerOf(kind: Power["kind"], phrase: Phrase): Declaration {
  const [name, parts = phrase.expected("power")] = phrase.cut(":");
  const power: Power = { name: name.isEmpty ? phrase.expected("power") : name.text, kind, pm: 0 };
  for (const part of parts.split(";", ",")) {
    const { head, pm } = withPm(part);
    const opened = part.opening({ fa: totalWords.FA, resist: connectives.resist });
    if (pm !== undefined && head.isEmpty) power.pm = pm;
    else if (opened?.word === "fa") power.fa = powerFormulaOf(opened.rest);
    else if (opened) power.resist = resistOf(opened.rest);
    else power.damageType = damageTypeNamed(part.text) ?? part.expected("power");
  }
  return { type: "DefinePower", power };
}
