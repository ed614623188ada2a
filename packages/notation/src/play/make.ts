import {
  type Command,
  type CommandOf,
  currentRules,
  type Declaration,
  entriesNamed,
  fold,
  type Id,
  type Lang,
  type Modifier,
  type Power,
  type Reaction,
  type TableDie,
  type TraitUse,
} from "@sumula/domain";
import { makeSheet } from "../sheets/index.ts";
import { tokenise } from "./phrase.ts";
import {
  allOf,
  clauses,
  damageWords,
  difficultyWords,
  labels,
  links,
  openers,
  reactionWords,
  reserved,
  ruleWords,
  rulings,
  type Spellings,
  terrainWords,
  travelWords,
  verbs,
} from "./words.ts";

const starters = new Set(
  [...Object.values(openers), ...Object.values(rulings), ...Object.values(labels)]
    .flatMap(allOf)
    .map((text) => fold(text).split(" ")[0]),
);

/** A name as it can be typed: in quotes if any part of it could be taken for something else. */
export function quoteName(name: string): string {
  const isPlain = tokenise(name).every(
    ({ kind, key }, index) => kind === "word" && !reserved.has(key) && !(index === 0 && starters.has(key)),
  );
  return isPlain && !/^[#>]|"|\d ?pms?$/i.test(name) ? name : `"${name.replaceAll('"', '""')}"`;
}

const sign = (amount = 0) => (amount === 0 ? "" : `${amount > 0 ? "+" : ""}${amount}`);
const modifier = ({ on, amount }: Modifier) => `${on}${sign(amount) || "+0"}`;
const words = (...parts: (string | false | undefined | 0)[]) => parts.filter(Boolean).join(" ");
const clause = (...parts: (string | false | undefined | 0)[]) => parts.filter(Boolean).join("; ");
const oneLine = (text: string) => text.replace(/[\n\r]+/g, " ");

class Writer {
  readonly #lang: Lang;
  readonly #nameOf: (id: Id) => string;
  constructor(lang: Lang, nameOf: (id: Id) => string) {
    this.#lang = lang;
    this.#nameOf = nameOf;
  }

  say = (spellings: Spellings, form = 0) => spellings[this.#lang][form] ?? "";
  name = (id: Id) => quoteName(this.#nameOf(id));
  names = (ids: readonly Id[] = []) => ids.map(this.name).join(", ");
  entry = (text: string) => entriesNamed(currentRules, text)[0]?.name[this.#lang] ?? quoteName(text);
  lasting = (rounds?: number) =>
    rounds && `${this.say(links.for)} ${rounds} ${this.say(links.rounds, rounds === 1 ? 1 : 0)}`;
  dice = (dice: TableDie[] = []) =>
    dice.map(({ purpose, faces }) => `${this.say(labels[purpose])}[${faces.join(" ")}]`).join(" ");
  pm = (pm?: number) => pm !== undefined && `${pm} PM`;

  using(using: TraitUse[] = []): string {
    const each = using.map(({ trait, level, pm }) => words(this.entry(trait), level && String(level), this.pm(pm)));
    return each.length > 0 ? `${this.say(links.with)} ${each.join(", ")}` : "";
  }

  reaction = ({ reaction, by, blow }: Reaction) =>
    words(
      by && this.name(by),
      reaction === "dodge" || reaction === "none" ? this.say(reactionWords[reaction]) : this.entry(reaction),
      blow && String(blow),
    );

  power({ name, kind, pm, fa, damageType, resist }: Power): string {
    const formula = fa && ([...fa.stats, ...(fa.dice ? [`${fa.dice}d`] : [])].join("+") + sign(fa.bonus) || "0");
    const test =
      resist &&
      words(
        this.say(links.resist),
        `R${sign(resist.modifier)}`,
        this.say(links.or),
        this.entry(resist.condition),
        this.lasting(resist.rounds),
      );
    const parts = clause(`${pm} PM`, formula && `FA ${formula}`, damageType && this.say(damageWords[damageType]), test);
    return `${this.say(kind === "spell" ? openers.spell : openers.move)} ${quoteName(name)}: ${parts}`;
  }

  chase({ pursuers, targets, travel, terrain, gap, escapeAt, attackModifier }: CommandOf<"StartChase">): string {
    const party = ({ people, vehicle }: typeof pursuers) =>
      people
        .map((id, index) =>
          words(this.name(id), index === 0 && vehicle && `${this.say(links.in)} ${this.name(vehicle)}`),
        )
        .join(", ");
    return clause(
      words(this.say(openers.chase), party(pursuers), this.say(links.after), party(targets)),
      travel && this.say(travelWords[travel]),
      terrain && `${this.say(clauses.terrain)} ${this.say(terrainWords[terrain])}`,
      gap && `${this.say(clauses.gap)} ${gap}`,
      escapeAt && `${this.say(clauses.escape)} ${escapeAt}`,
      attackModifier && `${this.say(clauses.attacks)} FA${sign(attackModifier)}`,
    );
  }

  initiative({ characters = [], dice = [] }: CommandOf<"RollInitiative">): string {
    const faces = (die?: TableDie) => (die ? `[${die.faces.join(" ")}]` : "");
    const loose = dice.filter(({ by }) => !by);
    const each = characters.map((id) => this.name(id) + faces(dice.find(({ by }) => by === id) ?? loose.shift()));
    return words(this.say(openers.initiative), each.join(", "), characters.length === 0 && dice.map(faces).join(" "));
  }

  head(command: Declaration | CommandOf<"Answer">): string {
    const { say, name, names, entry } = this;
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
        return `${say(openers.change)} ${makeSheet({ ...command.sheet, name: this.#nameOf(command.character) })}`;
      case "RetireCharacter":
        return `${say(openers.retire)} ${name(command.character)}`;
      case "DefinePower":
        return this.power(command.power);
      case "Narrate":
        return `> ${command.text}`;
      case "AddModifiers":
        return deed("gets", command.modifiers.map(modifier).join(", "), this.lasting(command.rounds));
      case "RemoveModifiers":
        return deed("removes", command.modifiers.map(modifier).join(", "));
      case "Adjust":
        return deed(
          command.amount > 0 ? "regains" : "loses",
          `${Math.abs(command.amount)} ${command.pool.toUpperCase()}`,
        );
      case "SetCondition":
        return deed("becomes", entry(command.condition), this.lasting(command.rounds));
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
        return words(
          command.character ? deed("rolls") : say(openers.roll),
          `${command.count}d${sign(command.modifier)}`,
        );
      case "StartFight":
        return `${say(openers.fight)} ${command.sides.map(names).join(` ${say(links.versus)} `)}`;
      case "RollInitiative":
        return this.initiative(command);
      case "Attack": {
        const { stat, targets, using, damageType } = command;
        const typed = damageType && `${say(clauses.type)} ${say(damageWords[damageType])}`;
        return clause(deed(stat === "F" ? "attacks" : "shoots", names(targets), this.using(using)), typed);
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
        const aimed = targets.map((id, index) => words(name(id), this.pm(shares?.[index]))).join(", ");
        return deed(verb, entry(what), stat, this.pm(pm), aimed && `${say(links.at)} ${aimed}`, this.using(using));
      }
      case "JoinFight":
        return deed("joins", name(command.ally));
      case "LeaveFight":
        return deed("leaves");
      case "StartChase":
        return this.chase(command);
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

  line(command: Command): string {
    const { say } = this;
    const ruling = (word: keyof typeof rulings, ...rest: Parameters<typeof words>) => {
      const scope =
        "scope" in command && command.scope && say(command.scope === "replay" ? clauses.replay : clauses.recordOnly);
      const line = clause(words(say(rulings[word]), ...rest, "dice" in command && this.dice(command.dice)), scope);
      return "reason" in command && command.reason ? `${line}: ${command.reason}` : line;
    };
    switch (command.type) {
      case "CorrectRoll":
        return ruling("correct", `#${command.roll} [${command.faces.join(" ")}]`);
      case "RewriteAction":
        return ruling("correct", `@${command.action}`, this.line(command.declaration));
      case "Reroll":
        return ruling("reroll", `#${command.roll}`);
      case "VoidRoll":
        return ruling("void", `#${command.roll}`);
      case "VoidAction":
        return ruling("void", `@${command.action}`);
      case "RestoreAction":
        return ruling("restore", `@${command.action}`);
      case "Undo":
        return ruling("undo");
      case "Resume":
        return ruling("resume");
      case "Drop":
        return ruling("drop", command.count === "all" ? say(links.all) : command.count && String(command.count));
      case "Dispute":
        return ruling("dispute", `#${command.roll}`);
      case "Uphold":
        return ruling("uphold", `#${command.roll}`);
      case "RevealSeed":
        return ruling("reveal", command.stream === "secret" && say(openers.screen));
      case "SetDice":
        return say(command.physical ? openers.physical : openers.digital);
      case "SetScreen":
        return say(command.screen ? openers.screen : openers.noScreen);
      case "StartSession":
        return words(say(openers.session), command.title);
      default: {
        const { reactions = [], pace, dice, type } = command;
        if (type === "Narrate" || type === "AddCharacters" || type === "DefinePower") return this.head(command);
        const line = clause(
          this.head(command),
          ...reactions.map(this.reaction),
          pace === "given" && say(clauses.pending),
        );
        return words(line, type !== "RollInitiative" && this.dice(dice));
      }
    }
  }
}

/** Writes a command as the line of notation that `parseLine` reads back. */
export const makeLine = (command: Command, nameOf: (id: Id) => string, lang: Lang): string =>
  oneLine(new Writer(lang, nameOf).line(command));
