import type { Profile } from "./adventure/sheet.ts";
import { nextPhase } from "./encounter/phases.ts";
import type { EventOf, GameEvent } from "./events.ts";
import { type Character, type Encounter, type Participant, participantOf, type Runner, type Table } from "./table.ts";
import type { Id } from "./vocabulary.ts";

/**
 * Applies one event, in place. It applies no rules and never throws, so an old log replays the same under any release,
 * and the players' share of the events folds as the whole does. Nothing that it keeps from an event is changed later.
 */
export function evolve(table: Table, event: GameEvent): void {
  table.phase = nextPhase(table, event.type) ?? table.phase;
  switch (event.type) {
    case "RulesChosen":
      table.rules = [...new Set([...table.rules, ...event.rules])];
      return;
    case "CharacterAdded": {
      const { character: id, name, owner, profile, copy } = event;
      table.characters[id] = newCharacter(id, name, owner, profile);
      if (copy) table.copies = [...table.copies.filter(({ of }) => of !== copy.of), copy];
      return;
    }
    case "CharacterRevealed": {
      const { character: id, name } = event;
      const character = table.characters[id] ?? newCharacter(id, name, "gm", unseen(name));
      character.known = true;
      table.characters[id] = character;
      return;
    }
    case "CharacterRetired":
      delete table.characters[event.character];
      return;
    case "PowerDefined":
      table.powers = [...table.powers.filter(({ name }) => name !== event.power.name), event.power];
      return;
    case "RollCalled":
      table.due = event.due;
      return;
    case "RollAnswered":
      table.due = null;
      return;
    case "FightStarted":
      table.encounter = { kind: "fight", ...newEncounter(event.sides) };
      return;
    case "ChaseStarted": {
      const { pursuers, targets, travel, terrain, attackModifier } = event;
      table.encounter = {
        kind: "chase",
        ...newEncounter([pursuers.people, targets.people]),
        runners: [newRunner(pursuers), newRunner(targets)],
        travel,
        terrain,
        usualTerrain: terrain,
        attackModifier,
        gap: null,
        escapeAt: null,
        won: null,
      };
      return;
    }
    case "RoundStarted":
    case "EncounterEnded":
      for (const { id } of table.encounter?.participants ?? []) forgetUses(table.characters[id]);
      table.due = null;
      break;
    case "RollMade":
    case "RollWaived":
    case "BlowResolved":
    case "Narrated":
      return;
    default:
  }
  const character = "character" in event ? table.characters[event.character] : undefined;
  if (character) evolveCharacter(character, event);
  if (table.encounter && !table.encounter.over) evolveEncounter(table.encounter, event);
}

function evolveCharacter(character: Character, event: GameEvent): void {
  switch (event.type) {
    case "SheetChanged":
      character.profile = event.profile;
      return;
    case "PoolChanged":
      character[event.pool] = event.to;
      return;
    case "CharacterFell":
    case "CharacterRose":
      character.fallen = event.type === "CharacterFell";
      return;
    case "ModifierAdded":
      character.modifiers.push({ ...event.modifier, ...(event.lastRound && { lastRound: event.lastRound }) });
      return;
    case "ModifierEnded":
      character.modifiers.splice(event.index, 1);
      return;
    case "EffectStarted":
    case "EffectEnded":
      character.effects = character.effects.filter(({ id }) => id !== event.effect.id);
      if (event.type === "EffectStarted") character.effects.push(event.effect);
      return;
    case "UseCounted":
      character.used[event.counter] = (character.used[event.counter] ?? 0) + event.amount;
      return;
    default:
  }
}

function evolveEncounter(encounter: Encounter, event: GameEvent): void {
  const change = (id: Id, changes: Partial<Participant>) => Object.assign(participantOf(encounter, id) ?? {}, changes);
  switch (event.type) {
    case "FighterJoined":
      if (participantOf(encounter, event.character)) change(event.character, { present: true, side: event.side });
      else encounter.participants.push(newParticipant({ id: event.character, name: event.name }, event.side));
      return;
    case "FighterLeft":
      change(event.character, { present: false, reeling: false });
      return;
    case "InitiativeRolled": {
      const { type: _, character, ...initiative } = event;
      change(character, { initiative });
      return;
    }
    case "InitiativeAwaited":
      encounter.toAct = [];
      return;
    case "OrderSet":
      encounter.order = event.order;
      return;
    case "RoundStarted":
      Object.assign(encounter, { round: event.round, step: null, toAct: [] });
      return;
    case "TurnGiven":
      Object.assign(encounter, { toAct: event.toAct, step: event.step });
      if (encounter.kind === "fight") for (const id of event.toAct) change(id, { began: encounter.round });
      return;
    case "AttacksOpened":
      encounter.toAct = event.toAct;
      return;
    case "AttackDeclared":
    case "TraitUsed":
    case "SpellCast":
    case "TurnPassed":
    case "TurnLost":
      change(event.character, { acted: encounter.round });
      return;
    case "CharacterFell":
    case "CharacterRose":
      change(event.character, { reeling: event.type === "CharacterFell" && event.reeling === true });
      return;
    case "StepClosed":
      for (const participant of encounter.participants) participant.reeling = false;
      return;
    case "EncounterEnded":
      Object.assign(encounter, { over: true, winners: event.winners, toAct: [] });
      return;
    default:
  }
  if (encounter.kind !== "chase") return;
  switch (event.type) {
    case "GapSet":
      Object.assign(encounter, { gap: event.gap, escapeAt: event.escapeAt });
      return;
    case "GapChanged":
      encounter.gap = event.to;
      return;
    case "ManoeuvreDeclared":
      for (const runner of encounter.runners) if (runner.id === event.character) runner.moved = encounter.round;
      return;
    case "ChaseWon":
      encounter.won = event.side;
      return;
    case "TerrainChanged":
      encounter.terrain = event.terrain;
      return;
    default:
  }
}

function forgetUses(character: Character | undefined): void {
  if (character && Object.keys(character.used).length > 0) character.used = {};
}

const newCharacter = (id: Id, name: string, owner: Character["owner"], profile: Profile): Character => ({
  id,
  name,
  owner,
  known: owner === "player",
  profile,
  pv: profile.maxPv,
  pm: profile.maxPm,
  fallen: false,
  modifiers: [],
  effects: [],
  used: {},
});

/** Stands for the sheet of a GM's character in the players' table. */
const unseen = (name: string): Profile => ({
  sheet: { name, F: 0, H: 0, R: 0, A: 0, PdF: 0 },
  maxPv: 0,
  maxPm: 0,
  traits: [],
  damage: { F: [], PdF: [] },
});

type Named = { id: Id; name: string };

const newParticipant = ({ id, name }: Named, side: number): Participant => ({
  id,
  name,
  side,
  present: true,
  initiative: null,
  began: 0,
  acted: 0,
  reeling: false,
});

const newEncounter = (sides: Named[][]) => ({
  participants: sides.flatMap((members, side) => members.map((member) => newParticipant(member, side))),
  order: [],
  round: 0,
  step: null,
  toAct: [],
  over: false,
  winners: [],
});

const newRunner = ({ people, vehicle }: EventOf<"ChaseStarted">["pursuers"]): Runner => ({
  id: people[0]?.id ?? "",
  vehicle: vehicle ?? null,
  moved: 0,
});
