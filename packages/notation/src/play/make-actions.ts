import type { CommandOf, Declaration, TableDie } from "@sumula/domain";
import { makeSheet } from "../sheets/write.ts";
import {
  formulaText,
  type LineWriter,
  modifiersText,
  type Part,
  sign,
  withSemicolons,
  withSpaces,
} from "./line-writer.ts";
import { adjustmentLine, conditionText, powerLine } from "./make-definitions.ts";
import { quoted, quoteName } from "./quote.ts";
import * as words from "./words.ts";

function chaseLine({ keyword, name }: LineWriter, command: CommandOf<"StartChase" | "StartRace">): string {
  const { travel, terrain, attackModifier } = command;
  const party = ({ people, vehicle }: CommandOf<"StartChase">["pursuers"]) =>
    people
      .map((id, index) =>
        withSpaces(name(id), index === 0 && vehicle && `${keyword(words.connectives.in)} ${name(vehicle)}`),
      )
      .join(", ");
  const teams = (parties: CommandOf<"StartRace">["teams"]) => parties.map(party).join(" | ");
  const figure = (clause: words.Spellings, amount?: number) => amount && `${keyword(clause)} ${amount}`;
  const [opening, ...figures] =
    command.type === "StartRace"
      ? [`${keyword(words.commandWords.race)} ${teams(command.teams)}`, figure(words.clauses.finish, command.finish)]
      : [
          withSpaces(
            keyword(words.commandWords.chase),
            teams([command.pursuers, ...(command.morePursuers ?? [])]),
            keyword(words.connectives.after),
            teams([command.targets, ...(command.moreTargets ?? [])]),
          ),
          figure(words.clauses.gap, command.gap),
          figure(words.clauses.escape, command.escapeAt),
        ];
  return withSemicolons(
    opening,
    travel && keyword(words.travelWords[travel]),
    terrain && `${keyword(words.clauses.terrain)} ${keyword(words.terrainWords[terrain])}`,
    ...figures,
    attackModifier && `${keyword(words.clauses.attacks)} FA${sign(attackModifier)}`,
  );
}

function initiativeLine(
  { keyword, name }: LineWriter,
  { characters = [], dice = [] }: CommandOf<"RollInitiative">,
): string {
  const faces = (die?: TableDie) => (die ? `[${die.faces.join(" ")}]` : "");
  const loose = dice.filter(({ by }) => !by);
  const each = characters.map((id) => name(id) + faces(dice.find(({ by }) => by === id) ?? loose.shift()));
  return withSpaces(
    keyword(words.commandWords.initiative),
    each.join(", "),
    characters.length === 0 && dice.map(faces).join(" "),
  );
}

/** Writes an action without the reactions and the dice that follow it. */
export function actionLine(writer: LineWriter, command: Declaration | CommandOf<"Answer">): string {
  const { keyword, name, names, entry } = writer;
  const others = ("others" in command && command.others) || [];
  const actors = "character" in command && command.character && names([command.character, ...others]);
  const withVerb = (verb: keyof typeof words.verbs, ...rest: Part[]) =>
    withSpaces(actors, keyword(others.length > 0 ? words.verbs[verb].plural : words.verbs[verb]), ...rest);
  switch (command.type) {
    case "ChooseRules":
    case "DropRules":
      return `${keyword(words.commandWords[command.type === "DropRules" ? "noRules" : "rules"])} ${command.rules.map((rule) => keyword(words.ruleWords[rule])).join(", ")}`;
    case "AddCharacters": {
      const { owner, numbered, ids, sheet } = command;
      return withSpaces(
        keyword(owner === "gm" ? words.commandWords.npc : words.commandWords.sheet),
        (numbered || ids.length > 1) && `${ids.length}x`,
        makeSheet(sheet),
      );
    }
    case "ChangeSheet":
      return `${keyword(words.commandWords.change)} ${makeSheet({ ...command.sheet, name: writer.nameOf(command.character) })}`;
    case "RetireCharacter":
      return `${keyword(words.commandWords.retire)} ${actors}`;
    case "AdjustSheet":
      return adjustmentLine(writer, command);
    case "RenameCharacter":
      return `${keyword(words.commandWords.rename)} ${actors} ${keyword(words.connectives.to)} ${quoteName(command.name)}`;
    case "InstallPack":
      return `${keyword(words.commandWords.pack)} ${command.bundled ?? JSON.stringify(command.pack ?? {})}`;
    case "LinkCharacter":
      return command.master
        ? withSpaces(
            keyword(words.commandWords.link),
            actors,
            keyword(words.linkWords.to),
            name(command.master),
            command.asForm && keyword(words.linkWords.asForm),
          )
        : `${keyword(words.commandWords.unlink)} ${actors}`;
    case "TakeForm":
      return withVerb("turns", name(command.form));
    case "ChangeItems":
      return withVerb(command.amount < 0 ? "loses" : "gains", `${Math.abs(command.amount)}x`, entry(command.item));
    case "SetOwner":
      return `${keyword(words.commandWords.hand)} ${actors} ${keyword(words.ownerWords[command.owner])}`;
    case "DefineCondition": {
      const effects = conditionText(command.condition, writer.lang);
      return `${keyword(words.commandWords.condition)} ${quoteName(command.condition.name)}${effects && `: ${effects}`}`;
    }
    case "ChangePoints": {
      const { change, points, formula } = command;
      const gain = points === "pv" || points === "pm" ? "regains" : "gains";
      const verb = ({ lose: "loses", gain, spend: "spends" } as const)[change];
      return withVerb(verb, formulaText(formula), keyword(words.pointWords[points]));
    }
    case "DefinePower":
      return powerLine(writer, command.power);
    case "Narrate":
      return `> ${command.text}`;
    case "AddModifiers":
      return withVerb(
        "gets",
        modifiersText(command.modifiers),
        writer.duration(command.rounds),
        writer.until(command.untilTurnOf),
      );
    case "RemoveModifiers":
      return withVerb("removes", modifiersText(command.modifiers));
    case "Adjust":
      return withVerb(
        command.amount > 0 ? "regains" : "loses",
        `${Math.abs(command.amount)} ${command.pool.toUpperCase()}`,
      );
    case "SetCondition":
      return withVerb(
        "becomes",
        (command.orLabel ? quoted : entry)(command.condition),
        writer.duration(command.rounds),
        writer.until(command.untilTurnOf),
      );
    case "SwitchOn":
      return withVerb(
        "enables",
        entry(command.trait),
        command.partner && `${keyword(words.connectives.with)} ${name(command.partner)}`,
      );
    case "SwitchOff":
      return withVerb("disables", entry(command.effect));
    case "Rest":
      return `${keyword(words.commandWords.rest)} ${command.hours} ${keyword(words.connectives.hours)}${command.characters?.length ? `: ${names(command.characters)}` : ""}`;
    case "TestCharacteristic":
      return withVerb(
        "tests",
        command.stat + sign(command.modifier),
        command.against &&
          `${keyword(words.clauses.against)} ${/^[\p{L} ]+$/u.test(command.against) ? command.against : quoted(command.against)}`,
      );
    case "TestSkill":
      return withVerb(
        "tests",
        command.skill,
        command.difficulty && keyword(words.difficultyWords[command.difficulty]),
        sign(command.modifier),
      );
    case "RollDice":
      return withSpaces(
        command.character ? withVerb("rolls") : keyword(words.commandWords.roll),
        `${command.count}d${sign(command.modifier)}`,
      );
    case "RollFormula":
      return withSpaces(
        command.character ? withVerb("rolls") : keyword(words.commandWords.roll),
        command.times && `${command.times}x`,
        formulaText(command.formula),
        command.label && quoted(command.label),
      );
    case "StartFight":
      return withSemicolons(
        `${keyword(words.commandWords.fight)} ${command.sides.map(names).join(` ${keyword(words.connectives.versus)} `)}`,
        command.surprised?.length && `${keyword(words.clauses.surprise)} ${names(command.surprised)}`,
      );
    case "RollInitiative":
      return initiativeLine(writer, command);
    case "Attack": {
      const { stat, targets, using, damageType } = command;
      const typed = damageType && `${keyword(words.clauses.type)} ${keyword(words.damageWords[damageType])}`;
      return withSemicolons(withVerb(stat === "F" ? "attacks" : "shoots", names(targets), writer.using(using)), typed);
    }
    case "Pass":
      return withVerb("passes");
    case "Wait":
      return withVerb("waits");
    case "Flee":
      return withVerb("flees");
    case "Focus":
      return withVerb("focuses", command.stat);
    case "UseTrait":
    case "CastSpell": {
      const { targets = [], stat, pm, using } = command;
      const [verb, what, shares] =
        command.type === "UseTrait"
          ? (["uses", command.trait, []] as const)
          : (["casts", command.spell, command.shares] as const);
      const aimed = targets.map((id, index) => withSpaces(name(id), writer.pm(shares?.[index]))).join(", ");
      return withVerb(
        verb,
        entry(what),
        stat,
        writer.pm(pm),
        aimed && `${keyword(words.connectives.at)} ${aimed}`,
        writer.using(using),
      );
    }
    case "JoinFight":
      return withVerb("joins", name(command.ally));
    case "LeaveFight":
      return withVerb("leaves");
    case "StartChase":
    case "StartRace":
      return chaseLine(writer, command);
    case "DeclareManoeuvre": {
      const { manoeuvre = "correr", rival, keepTerrain } = command;
      const against = rival && `${keyword(words.clauses.against)} ${name(rival)}`;
      return withSemicolons(
        manoeuvre === "correr" ? withVerb("runs", against) : withVerb("tries", entry(manoeuvre), against),
        keepTerrain && keyword(words.clauses.keepTerrain),
      );
    }
    case "PlaceObstacle":
      return withSpaces(
        keyword(words.commandWords.obstacle),
        name(command.character),
        command.difficulty && keyword(words.difficultyWords[command.difficulty]),
      );
    case "EndEncounter":
      return keyword(words.commandWords.end);
    case "Answer":
      return command.character ? withVerb("rolls") : keyword(words.commandWords.answer);
  }
}
