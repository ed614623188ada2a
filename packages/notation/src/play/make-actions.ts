import type { CommandOf, Declaration, Modifier, Power, TableDie } from "@sumula/domain";
import { makeSheet } from "../sheets/index.ts";
import { clause, type Pen, sign, words } from "./pen.ts";
import { quoteName } from "./quote.ts";
import {
  clauses,
  damageWords,
  difficultyWords,
  links,
  openers,
  ruleWords,
  terrainWords,
  travelWords,
  verbs,
} from "./words.ts";

const modifier = ({ on, amount }: Modifier) => `${on}${sign(amount) || "+0"}`;

function powerLine(pen: Pen, { name, kind, pm, fa, damageType, resist }: Power): string {
  const { say, entry } = pen;
  const formula = fa && ([...fa.stats, ...(fa.dice ? [`${fa.dice}d`] : [])].join("+") + sign(fa.bonus) || "0");
  const test =
    resist &&
    words(
      say(links.resist),
      `R${sign(resist.modifier)}`,
      say(links.or),
      entry(resist.condition),
      pen.lasting(resist.rounds),
    );
  const parts = clause(`${pm} PM`, formula && `FA ${formula}`, damageType && say(damageWords[damageType]), test);
  return `${say(kind === "spell" ? openers.spell : openers.move)} ${quoteName(name)}: ${parts}`;
}

function chaseLine(
  pen: Pen,
  { pursuers, targets, travel, terrain, gap, escapeAt, attackModifier }: CommandOf<"StartChase">,
): string {
  const { say, name } = pen;
  const party = ({ people, vehicle }: typeof pursuers) =>
    people
      .map((id, index) => words(name(id), index === 0 && vehicle && `${say(links.in)} ${name(vehicle)}`))
      .join(", ");
  return clause(
    words(say(openers.chase), party(pursuers), say(links.after), party(targets)),
    travel && say(travelWords[travel]),
    terrain && `${say(clauses.terrain)} ${say(terrainWords[terrain])}`,
    gap && `${say(clauses.gap)} ${gap}`,
    escapeAt && `${say(clauses.escape)} ${escapeAt}`,
    attackModifier && `${say(clauses.attacks)} FA${sign(attackModifier)}`,
  );
}

function initiativeLine({ say, name }: Pen, { characters = [], dice = [] }: CommandOf<"RollInitiative">): string {
  const faces = (die?: TableDie) => (die ? `[${die.faces.join(" ")}]` : "");
  const loose = dice.filter(({ by }) => !by);
  const each = characters.map((id) => name(id) + faces(dice.find(({ by }) => by === id) ?? loose.shift()));
  return words(say(openers.initiative), each.join(", "), characters.length === 0 && dice.map(faces).join(" "));
}

/** An action as it is typed, without the reactions and the dice that follow it. */
export function actionLine(pen: Pen, command: Declaration | CommandOf<"Answer">): string {
  const { say, name, names, entry } = pen;
  const deed = (verb: keyof typeof verbs, ...rest: Parameters<typeof words>) =>
    words("character" in command && command.character && name(command.character), say(verbs[verb]), ...rest);
  switch (command.type) {
    case "ChooseRules":
      return `${say(openers.rules)} ${command.rules.map((rule) => say(ruleWords[rule])).join(", ")}`;
    case "AddCharacters": {
      const { owner, numbered, ids, sheet } = command;
      return words(
        say(owner === "gm" ? openers.npc : openers.sheet),
        (numbered || ids.length > 1) && `${ids.length}x`,
        makeSheet(sheet),
      );
    }
    case "ChangeSheet":
      return `${say(openers.change)} ${makeSheet({ ...command.sheet, name: pen.nameOf(command.character) })}`;
    case "RetireCharacter":
      return `${say(openers.retire)} ${name(command.character)}`;
    case "DefinePower":
      return powerLine(pen, command.power);
    case "Narrate":
      return `> ${command.text}`;
    case "AddModifiers":
      return deed("gets", command.modifiers.map(modifier).join(", "), pen.lasting(command.rounds));
    case "RemoveModifiers":
      return deed("removes", command.modifiers.map(modifier).join(", "));
    case "Adjust":
      return deed(
        command.amount > 0 ? "regains" : "loses",
        `${Math.abs(command.amount)} ${command.pool.toUpperCase()}`,
      );
    case "SetCondition":
      return deed("becomes", entry(command.condition), pen.lasting(command.rounds));
    case "SwitchOn":
      return deed("enables", entry(command.trait), command.partner && `${say(links.with)} ${name(command.partner)}`);
    case "SwitchOff":
      return deed("disables", entry(command.effect));
    case "Rest":
      return `${say(openers.rest)} ${command.hours} ${say(links.hours)}${command.characters?.length ? `: ${names(command.characters)}` : ""}`;
    case "TestCharacteristic":
      return deed("tests", command.stat + sign(command.modifier));
    case "TestSkill":
      return deed(
        "tests",
        command.skill,
        command.difficulty && say(difficultyWords[command.difficulty]),
        sign(command.modifier),
      );
    case "RollDice":
      return words(command.character ? deed("rolls") : say(openers.roll), `${command.count}d${sign(command.modifier)}`);
    case "StartFight":
      return `${say(openers.fight)} ${command.sides.map(names).join(` ${say(links.versus)} `)}`;
    case "RollInitiative":
      return initiativeLine(pen, command);
    case "Attack": {
      const { stat, targets, using, damageType } = command;
      const typed = damageType && `${say(clauses.type)} ${say(damageWords[damageType])}`;
      return clause(deed(stat === "F" ? "attacks" : "shoots", names(targets), pen.using(using)), typed);
    }
    case "Pass":
      return deed("passes");
    case "Focus":
      return deed("focuses", command.stat);
    case "UseTrait":
    case "CastSpell": {
      const { targets = [], stat, pm, using } = command;
      const [verb, what, shares] =
        command.type === "UseTrait"
          ? (["uses", command.trait, []] as const)
          : (["casts", command.spell, command.shares] as const);
      const aimed = targets.map((id, index) => words(name(id), pen.pm(shares?.[index]))).join(", ");
      return deed(verb, entry(what), stat, pen.pm(pm), aimed && `${say(links.at)} ${aimed}`, pen.using(using));
    }
    case "JoinFight":
      return deed("joins", name(command.ally));
    case "LeaveFight":
      return deed("leaves");
    case "StartChase":
      return chaseLine(pen, command);
    case "DeclareManoeuvre": {
      const { manoeuvre = "correr", keepTerrain } = command;
      return clause(
        manoeuvre === "correr" ? deed("runs") : deed("tries", entry(manoeuvre)),
        keepTerrain && say(clauses.keepTerrain),
      );
    }
    case "PlaceObstacle":
      return words(
        say(openers.obstacle),
        name(command.character),
        command.difficulty && say(difficultyWords[command.difficulty]),
      );
    case "EndEncounter":
      return say(openers.end);
    case "Answer":
      return command.character ? deed("rolls") : say(openers.answer);
  }
}
