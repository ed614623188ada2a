import {
  type Character,
  type Chase,
  currentRules,
  type Declaration,
  type Encounter,
  type EntryId,
  entryOf,
  type GameState,
  gapBetween,
  type Id,
  nextToRun,
  opponentsOf,
  participantOf,
  reaches,
  type Team,
  teamOf,
  yetToRoll,
} from "@sumula/domain";
import { characterIn } from "../trial.ts";
import { aimedAt, attackPlansOf, type Plan } from "./attack-plans.ts";
import { bestManoeuvre, type Tactic, tacticsOf } from "./manoeuvre-choice.ts";

const healing = "cura-magica" satisfies EntryId;
const extraEnergy = "energia-extra" satisfies EntryId;

const byPv = (a: Character, b: Character) => a.pv - b.pv;
const isBadlyHurt = ({ pv, profile }: Character) => 3 * pv <= profile.maxPv;
const entriesOn = ({ profile }: Character) =>
  profile.traits.flatMap(({ id }) => (id ? [{ id, entry: entryOf(currentRules, "trait", id) }] : []));

/**
 * What everybody does in a simulation. Attacks and manoeuvres are valued once, from the game that it starts at,
 * so no run depends on those that the same thread made before it.
 */
export class Policy {
  readonly #start: GameState;
  /** Copies of one sheet share a number, and so their plans. */
  readonly #kinds = new Map<Id, number>();
  readonly #attackPlans = new Map<string, Map<string, Plan>>();
  readonly #tactics = new Map<string, Tactic[]>();

  constructor(start: GameState) {
    this.#start = start;
    const kinds = new Map<string, number>();
    for (const { id, profile, modifiers } of Object.values(start.characters)) {
      const key = JSON.stringify([{ ...profile, sheet: { ...profile.sheet, name: "" } }, modifiers]);
      kinds.set(key, kinds.get(key) ?? kinds.size);
      this.#kinds.set(id, kinds.get(key) ?? 0);
    }
  }

  /** What to do next, best first. The first that the rules allow is done, and they always allow the last. */
  *choices(game: GameState, encounter: Encounter): Generator<Declaration> {
    if (yetToRoll(game, encounter).length > 0) return yield { type: "RollInitiative" };
    if (encounter.kind === "chase" && (game.phase !== "attacks" || encounter.toAct.length === 0)) {
      return yield* nextToRun(game, encounter)
        .slice(0, 1)
        .map((team) => this.#manoeuvre(game, encounter, team));
    }
    const character = encounter.order.flat().find((id) => encounter.toAct.includes(id)) ?? "";
    const self = characterIn(game, character);
    const side = participantOf(encounter, character)?.side;
    const standing = (allied: boolean) =>
      encounter.participants
        .filter((one) => one.present && (one.side === side) === allied)
        .map(({ id }) => characterIn(game, id))
        .filter(({ fallen }) => !fallen)
        .sort(byPv);
    yield* preparations(self, () => standing(true));
    const foes = encounter.kind === "chase" ? chaseTargetsOf(game, encounter, character) : standing(false);
    yield* this.#attacks(self, foes);
    yield { type: "Pass", character };
  }

  #manoeuvre(game: GameState, chase: Chase, team: Team): Declaration {
    const kindOf = ({ id, vehicle }: Team) => [id, vehicle?.id ?? id].map((one) => this.#kinds.get(one));
    return bestManoeuvre(game, chase, team, (rival) => {
      const key = `${team.role} ${kindOf(team)} ${kindOf(rival)}`;
      const tactics = this.#tactics.get(key) ?? tacticsOf(this.#start, chase, [team, rival]);
      this.#tactics.set(key, tactics);
      return tactics;
    });
  }

  #plans(self: Character, foe: Character): Map<string, Plan> {
    const key = `${this.#kinds.get(self.id)} ${this.#kinds.get(foe.id)}`;
    const start = this.#start;
    const plans =
      this.#attackPlans.get(key) ?? attackPlansOf(start, characterIn(start, self.id), characterIn(start, foe.id));
    this.#attackPlans.set(key, plans);
    return plans;
  }

  *#attacks(self: Character, foes: Character[]): Generator<Declaration> {
    const affordable = (foe: Character) => [...this.#plans(self, foe).values()].filter(({ pm }) => pm <= self.pm);
    const target = foes.find((foe) => affordable(foe).length > 0) ?? foes[0];
    if (!target) return;
    const plans = affordable(target);
    const crowd = plans.some(({ area }) => area) ? foes.map((foe) => [foe.pv, this.#plans(self, foe)] as const) : [];
    const worthOf = ({ area, name, meanDamage }: Plan) =>
      area
        ? crowd.reduce((total, [pv, against]) => total + Math.min(pv, against.get(name)?.meanDamage ?? 0), 0)
        : Math.min(target.pv, meanDamage);
    const weighed = plans.map((plan) => ({ plan, worth: worthOf(plan) }));
    weighed.sort((a, b) => b.worth - a.worth || a.plan.pm - b.plan.pm || b.plan.meanDamage - a.plan.meanDamage);
    for (const { plan } of weighed) {
      const targets = plan.area ? foes.map(({ id }) => id) : Array<Id>(plan.blows).fill(target.id);
      yield aimedAt(plan.command, self.id, targets);
    }
    // A foe who is out of reach when fresh may be asleep or cursed by now.
    const { F, PdF } = self.profile.sheet;
    for (const stat of PdF > F ? (["PdF", "F"] as const) : (["F", "PdF"] as const)) {
      yield { type: "Attack", character: self.id, stat, targets: [target.id] };
    }
  }
}

/** The runners and vehicles within reach. Felling one of them puts its team out; felling a rider does not. */
function chaseTargetsOf(game: GameState, chase: Chase, attacker: Id): Character[] {
  const own = teamOf(chase, attacker);
  const isWithinReach = (gap: number) => reaches(game, "melee", gap) || reaches(game, "ranged", gap);
  return (own ? opponentsOf(chase, own).filter((team) => isWithinReach(gapBetween(own, team))) : [])
    .flatMap(({ id, vehicle }) => (vehicle ? [id, vehicle.id] : [id]))
    .map((one) => characterIn(game, one))
    .sort(byPv);
}

/** What comes before attacking: switching on what takes no action, and healing. */
function* preparations(self: Character, allies: () => Character[]): Generator<Declaration> {
  const { id: character } = self;
  const traits = entriesOn(self);
  for (const { id: trait, entry } of traits) {
    const isOff = entry?.switched?.by === "holder" && !self.effects.some(({ id }) => id === trait);
    if (isOff && self.pm > 0) yield { type: "SwitchOn", character, trait };
  }
  const patient = traits.some(({ entry }) => entry?.magic) ? allies().find(isBadlyHurt) : undefined;
  if (patient) {
    const dice = Math.min(Math.floor(self.pm / 2), Math.ceil((patient.profile.maxPv - patient.pv) / 3.5));
    // The rules refuse what is above the caster's limit, or costs more than it seems.
    for (let count = dice; count > 0; count = count > 10 ? Math.floor(count / 2) : count - 1) {
      yield { type: "CastSpell", character, spell: healing, targets: [patient.id], pm: 2 * count };
    }
  }
  if (isBadlyHurt(self) && !self.fallen && traits.some(({ id }) => id === extraEnergy)) {
    yield { type: "UseTrait", character, trait: extraEnergy };
  }
}
