// The types of "sumula/server" in release 1.1.0, as plain structure. Never write them again: mend the program.
import type {
  Adventure,
  Change,
  Command,
  Commit,
  Declaration,
  EntryInfo,
  Lang,
  Passage,
  Refusal,
  Session,
  Sheet,
  State,
  Viewer,
} from "./index.js";

export type HostOptions = {
  key: string;
  capacity?: number;
  connections?: number;
  host?: string;
  port?: number;
  url?: string;
  origins?: string[];
  lang?: Lang;
  rate?: number;
  stallMilliseconds?: number;
  pages?: URL;
  onError?(error: unknown): void;
};
export type ListenOptions = {
  host?: string;
  port?: number;
  url?: string;
  origins?: string[];
  lang?: Lang;
  rate?: number;
  stallMilliseconds?: number;
  pages?: URL;
  onError?(error: unknown): void;
};
export type ServeOptions = {
  newLinks?: boolean;
  host?: string;
  port?: number;
  url?: string;
  origins?: string[];
  lang?: Lang;
  rate?: number;
  stallMilliseconds?: number;
  pages?: URL;
  onError?(error: unknown): void;
};
export type Server = { url: string; close(): Promise<void> };
export declare const serve: (
  adventure: Adventure,
  options?: ServeOptions,
) => Promise<{
  url: string;
  close(): Promise<void>;
  gm: { token: string; urls: string[] };
  players: { token: string; urls: string[] };
}>;
export declare const serveMany: (databaseUrl: string, options: HostOptions) => Promise<Server>;
export type Odds = AttackOdds | ManoeuvreOdds | { kind: "flight"; success: number };
export type Denial =
  | { code: Code }
  | { code: Code2 }
  | { code: "bad-request"; path: string; reason: string }
  | { code: "adventure-exists" | "no-such-adventure" | "no-such-pack"; name: string }
  | { code: "not-a-players-character"; character: string }
  | { code: Code3; max: number }
  | { code: "too-fast" | "too-much-stored"; retryAfter: number }
  | { code: "store-failed"; trouble: string };
export type CommandRequest = { command: Command; id?: string; expected?: number; nonce?: string };
export type LinesRequest = {
  lines: string;
  id?: string;
  expected?: number;
  nonce?: string;
  ask?: boolean;
  dice?: Dice[];
};
export type PreviewRequest = CommandRequest | LinesRequest;
export type OddsRequest = { command: Command };
export type PackRequest =
  | { bundled: "alpha"; id?: string; expected?: number; nonce?: string }
  | { source: string; id?: string; expected?: number; nonce?: string }
  | { add: Pack; id?: string; expected?: number; nonce?: string };
export type SheetRequest = { sheet: Sheet };
export type LinkRequest = {
  role: "gm" | "player" | "spectator";
  name?: string;
  characters?: string[];
  tableDice?: boolean;
};
export type LinkChange = { name?: string; characters?: string[]; tableDice?: boolean };
export type AdventureRequest = { name: string };
export type Sending = { nonce?: string; id?: string; expected?: number };
export type Me = { link: Link; as: Viewer; adventure: string; head: number };
export type Accepted = { head: number; commits: Commit[]; warnings: Warning[]; receipt: string; repeated?: true };
export type Warning =
  | { line?: number; name?: string; code: "sheet-skipped"; text: string; detail: string }
  | { line?: number; name?: string; code: "sheet-skipped-more"; count: number; detail: string }
  | { line?: number; name?: string; code: "sheet-left-out"; fault: SheetFault; detail: string }
  | {
      line?: number;
      name?: string;
      code: "sheet-wrapped";
      first: string;
      second: string;
      joined: boolean;
      detail: string;
    }
  | { line?: number; name?: string; code: "sheet-pool-doubt"; text: string; pool: "pm" | "pv"; detail: string }
  | { line?: number; name?: string; code: "sheet-column"; text: string; detail: string }
  | { line?: number; name?: string; code: "sheet-near-miss"; text: string; likely: string; detail: string };
export type Previewed = {
  commits: Commit[];
  warnings: Warning[];
  state: State;
  changes: Change[];
  missing?: MissingDie;
  cost?: { pm: number; pv: number };
};
export type MissingDie =
  | { count: number; name: null | string; by: null | string; purpose: Purpose; healing?: true; line?: number }
  | { count: number; roll: number; replays?: number; line?: number };
export type StateBody = {
  characters: {
    id: string;
    name: string;
    owner: "gm" | "player";
    fallen: boolean;
    effects: { id: string; level?: number; options?: string[]; lastRound?: number; untilTurnOf?: string }[];
    pv?: number;
    pm?: number;
    maxPv?: number;
    maxPm?: number;
    temporaryPv?: number;
    pe?: number;
    stats?: { F: number; H: number; R: number; A: number; PdF: number };
    scale?: "kami" | "kiodai" | "ningen" | "sugoi";
    damage?: { F?: string; PdF?: string };
    traits?: TraitState[];
    granted?: TraitState[];
    spells?: string[];
    items?: { id: string; count: number }[];
    link?: { master: string; asForm?: true };
    form?: string;
    modifiers?: {
      on: "A" | "F" | "FA" | "FD" | "H" | "PdF" | "R";
      amount: number;
      lastRound?: number;
      untilTurnOf?: string;
    }[];
  }[];
  encounter:
    | null
    | {
        round: number;
        toAct: string[];
        toRoll: string[];
        over: boolean;
        winners: string[];
        sides: string[][];
        order: { names: string[]; initiative?: number }[];
        kind: "fight";
        waiting: string[];
      }
    | {
        track: TeamState[];
        terrain: "closed" | "open" | "tight";
        travel: "driving" | "foot" | "piloting";
        toRun: string[];
        next: null | string;
        round: number;
        toAct: string[];
        toRoll: string[];
        over: boolean;
        winners: string[];
        sides: string[][];
        order: { names: string[]; initiative?: number }[];
        kind: "chase";
        gap: null | number;
        escapeAt: null | number;
        pursuer: { name: string; vehicle: null | string };
        target: { name: string; vehicle: null | string };
      }
    | {
        track: TeamState[];
        terrain: "closed" | "open" | "tight";
        travel: "driving" | "foot" | "piloting";
        toRun: string[];
        next: null | string;
        round: number;
        toAct: string[];
        toRoll: string[];
        over: boolean;
        winners: string[];
        sides: string[][];
        order: { names: string[]; initiative?: number }[];
        kind: "race";
        gap: null;
        finish: number;
      };
  due: null | { by: null | string; purpose: Purpose; count?: number; reactions?: string[]; blow?: number };
  held: number;
  heldActions: number[];
  heldBecause:
    | null
    | { code: "down"; name: string }
    | { code: "invalid-command"; path: string; detail: string }
    | { code: "over-limit"; limit: Limit }
    | { code: "out-of-range"; path: string; min?: number; max?: number }
    | { code: "bad-face" }
    | { code: "not-allowed" }
    | { code: "not-your-character" }
    | { code: "one-line" }
    | { code: "table-dice-not-allowed" }
    | { code: "unknown-rules-version"; version: number }
    | { code: "rules-fixed" }
    | { code: "rule-off"; rule: Rules }
    | { code: "rule-not-chosen"; rule: Rules }
    | {
        code: "bad-pack";
        cause: Cause;
        pack?: string;
        path: (number | string)[];
        text?: string;
        likely?: string;
        line?: number;
      }
    | { code: "not-a-form"; name: string; form: string }
    | { code: "linked-already"; name: string }
    | { code: "unknown-character" }
    | { code: "name-taken"; name: string }
    | { code: "name-in-rules"; what: string }
    | { code: "nobody-in-group"; group: string }
    | { code: "same-owner"; name: string }
    | { code: "ambiguous-trait"; what: string; choices: string[] }
    | { code: "needs-character" }
    | { code: "no-dice" }
    | { code: "fixed-amount" }
    | { code: "too-few-points"; name: string; points: "pe" | "pm" | "pv" | "temporaryPv"; amount: number; has: number }
    | { code: "id-taken" }
    | { code: "still-in-encounter"; name: string }
    | { code: "no-such-modifier"; name: string; modifier: Modifiers }
    | { code: "rest-too-short" }
    | { code: "dead"; name: string }
    | { code: "roll-due"; name: null | string; purpose: Purpose }
    | { code: "nothing-due" }
    | { code: "no-encounter" }
    | { code: "encounter-running" }
    | { code: "only-in-fight" }
    | { code: "only-in-chase" }
    | { code: "initiative-pending"; names: string[] }
    | { code: "initiative-done"; name?: string }
    | { code: "runners-first"; names: string[]; override?: "extra" | "free" }
    | { code: "too-few-sides" }
    | { code: "named-twice"; name: string }
    | { code: "not-in-encounter"; name: string }
    | { code: "already-in-encounter"; name: string }
    | { code: "not-your-turn"; name: string; toAct: string[]; override?: "extra" | "free" }
    | { code: "already-waiting"; name: string }
    | { code: "cannot-act"; name: string; what: string }
    | { code: "self-target"; name: string }
    | { code: "one-target" }
    | { code: "needs-target"; what: string }
    | { code: "escape-needs-gap" }
    | { code: "not-a-runner"; name: string }
    | { code: "wrong-side"; name: string; what: string }
    | { code: "gap-requirement"; what: string; gap: number; min?: number; max?: number }
    | { code: "out-of-reach"; reach: "melee" | "ranged"; gap: number }
    | { code: "same-side"; name: string }
    | { code: "charge-needs-pdf" }
    | { code: "too-few-racers" }
    | { code: "out-of-chase"; name: string; fate: "caught" | "down" | "escaped" | "holding" | "left" }
    | { code: "rival-is-nearest"; rival: string }
    | { code: "wins-at-once"; what: string }
    | { code: "wrong-way"; what: string; rival: string; ahead: boolean }
    | {
        code: "unknown-word";
        what: string;
        kind: "condition" | "item" | "manoeuvre" | "spell" | "trait";
        likely?: string;
      }
    | { code: "trait-missing"; name: string; what: string }
    | { code: "trait-not-automated"; what: string }
    | { code: "trait-misused"; what: string }
    | { code: "wrong-stat"; what: string; stats: ("A" | "F" | "H" | "PdF" | "R")[] }
    | { code: "traits-clash"; what: string; other: string }
    | { code: "too-many"; what: string; max: number }
    | { code: "pm-range"; what: string; min: number; max: number; step: number }
    | { code: "over-magic-limit"; what: string; pm: number; max: number }
    | { code: "cannot-pay"; name: string; pool: "pm" | "pv"; cost: number; has: number; override?: "extra" | "free" }
    | { code: "not-near-death"; name: string; what: string }
    | { code: "no-magic"; name: string }
    | { code: "spell-unknown-to"; name: string; what: string; needs: string }
    | { code: "only-on-self"; what: string }
    | { code: "already-on"; name: string; what: string }
    | { code: "not-on"; name: string; what: string }
    | { code: "damage-needs-foe" }
    | { code: "empty-power" }
    | { code: "bad-shares" }
    | { code: "dodge-hopeless"; name: string }
    | { code: "no-dodges-left"; name: string }
    | { code: "reaction-unused"; what: string }
    | { code: "die-missing"; name: null | string; by: null | string; purpose: Purpose; count: number; healing?: true }
    | { code: "die-unused"; purpose: Purpose; faces: number[] }
    | { code: "wrong-dice-count"; purpose: Purpose; wanted: number; given: number }
    | { code: "no-such-roll"; roll: number; last: number }
    | { code: "wrong-correction"; roll: number; wanted: number; given: number }
    | { code: "no-such-action"; action: number; last: number }
    | { code: "no-dispute"; roll: number }
    | { code: "struck-out"; action: number }
    | { code: "not-struck-out"; action: number }
    | { code: "nothing-to-undo" }
    | { code: "nothing-held" }
    | { code: "too-few-held"; held: number }
    | { code: "still-held"; action: number; behind: number }
    | { code: "reroll-physical" }
    | { code: "crosses-session"; actions: number };
  disputes: number[];
  rules: Rules[];
  powers: {
    name: string;
    kind: "attack" | "spell";
    pm: number;
    fa?: Fa;
    damageType?: DamageType;
    resist?: Resist;
    knownBy: string[];
  }[];
  conditions: Condition[];
  packs: { name: string; hash: string }[];
  physicalDice: boolean;
  screen: boolean;
  session: null | { number: number; title: string };
  head: number;
  receipt: string;
  listedPowers?: string[];
};
export type OptionsBody = { head: number; characters: { id: string; name: string; options: Choice[] }[] };
export type Choice = {
  command:
    | {
        type: "Answer";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        character?: string;
      }
    | {
        type: "ChooseRules";
        rules: Rules[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "DropRules";
        rules: Rules[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "InstallPack";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        bundled?: "alpha";
        source?: string;
        pack?: Pack;
      }
    | {
        type: "AddCharacters";
        owner: "gm" | "player";
        sheet: Sheet;
        ids: string[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        numbered?: boolean;
      }
    | {
        type: "ChangeSheet";
        character: string;
        sheet: Sheet;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "AdjustSheet";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        set?: {
          F?: number;
          H?: number;
          R?: number;
          A?: number;
          PdF?: number;
          pv?: number;
          pm?: number;
          scale?: "kami" | "kiodai" | "ningen" | "sugoi";
          damage?: { F?: string; PdF?: string };
        };
        raise?: { stat: "A" | "F" | "H" | "PdF" | "R"; amount: number }[];
        add?: string[];
        drop?: string[];
      }
    | {
        type: "RenameCharacter";
        character: string;
        name: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "SetOwner";
        character: string;
        owner: "gm" | "player";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "LinkCharacter";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        master?: string;
        asForm?: true;
      }
    | {
        type: "TakeForm";
        character: string;
        form: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "RetireCharacter";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "DefinePower";
        power: {
          name: string;
          kind: "attack" | "spell";
          pm: number;
          fa?: Fa;
          damageType?: DamageType;
          resist?: Resist;
        };
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        asNew?: true;
      }
    | {
        type: "DefineCondition";
        condition: Condition;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "Narrate";
        text: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "AddModifiers";
        character: string;
        modifiers: Modifiers[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        rounds?: number;
        untilTurnOf?: string;
      }
    | {
        type: "RemoveModifiers";
        character: string;
        modifiers: Modifiers[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "Adjust";
        character: string;
        pool: "pm" | "pv";
        amount: number;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "ChangePoints";
        character: string;
        change: "gain" | "lose" | "spend";
        points: "pe" | "pm" | "pv" | "temporaryPv";
        formula: Formula[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "ChangeItems";
        character: string;
        item: string;
        amount: number;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "SetCondition";
        character: string;
        condition: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        rounds?: number;
        untilTurnOf?: string;
        orLabel?: true;
      }
    | {
        type: "SwitchOn";
        character: string;
        trait: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        partner?: string;
      }
    | {
        type: "SwitchOff";
        character: string;
        effect: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "Rest";
        hours: number;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        characters?: string[];
      }
    | {
        type: "TestCharacteristic";
        character: string;
        stat: "A" | "F" | "H" | "PdF" | "R";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        modifier?: number;
        against?: string;
      }
    | {
        type: "TestSkill";
        character: string;
        skill: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        difficulty?: "easy" | "hard" | "normal";
        modifier?: number;
      }
    | {
        type: "RollDice";
        count: number;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        character?: string;
        modifier?: number;
      }
    | {
        type: "RollFormula";
        formula: Formula[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        character?: string;
        times?: number;
        label?: string;
      }
    | {
        type: "StartFight";
        sides: string[][];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        surprised?: string[];
      }
    | {
        type: "RollInitiative";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        characters?: string[];
      }
    | {
        type: "Attack";
        character: string;
        stat: "F" | "PdF";
        targets: string[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        overrides?: Overrides;
        using?: { trait: string; level?: number; pm?: number }[];
        damageType?: DamageType;
      }
    | {
        type: "Pass";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "Wait";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "Flee";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "Focus";
        character: string;
        stat: "F" | "PdF";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      }
    | {
        type: "UseTrait";
        character: string;
        trait: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        overrides?: Overrides;
        targets?: string[];
        pm?: number;
        stat?: "A" | "F" | "H" | "PdF" | "R";
        using?: { trait: string; level?: number; pm?: number }[];
      }
    | {
        type: "CastSpell";
        character: string;
        spell: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        overrides?: Overrides;
        targets?: string[];
        pm?: number;
        shares?: number[];
        stat?: "A" | "F" | "H" | "PdF" | "R";
        using?: { trait: string; level?: number; pm?: number }[];
      }
    | {
        type: "JoinFight";
        character: string;
        ally: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "LeaveFight";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
      }
    | {
        type: "StartChase";
        pursuers: { people: string[]; vehicle?: string };
        targets: { people: string[]; vehicle?: string };
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        travel?: "driving" | "foot" | "piloting";
        terrain?: "closed" | "open" | "tight";
        attackModifier?: number;
        morePursuers?: { people: string[]; vehicle?: string }[];
        moreTargets?: { people: string[]; vehicle?: string }[];
        gap?: number;
        escapeAt?: number;
      }
    | {
        type: "StartRace";
        teams: { people: string[]; vehicle?: string }[];
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        travel?: "driving" | "foot" | "piloting";
        terrain?: "closed" | "open" | "tight";
        attackModifier?: number;
        finish?: number;
      }
    | {
        type: "DeclareManoeuvre";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        others?: string[];
        manoeuvre?: string;
        rival?: string;
        keepTerrain?: boolean;
        overrides?: Overrides;
      }
    | {
        type: "PlaceObstacle";
        character: string;
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
        difficulty?: "hard" | "normal";
      }
    | {
        type: "EndEncounter";
        dice?: Dice[];
        nonce?: string;
        reactions?: { reaction: string; by?: string; blow?: number }[];
        pace?: "ask" | "given" | "step" | "whole";
      };
  entry?: string;
  written?: string;
  fromPack?: true;
  targets?: string[];
  several?: true;
  cost?: { pm: number; pv: number };
  costRises?: true;
  pm?: number[];
  split?: true;
  levels?: number[];
  skips?: string[];
  rivals?: { id: string; gap: number; refusal?: Refusal }[];
  refusal?: Refusal;
  odds?: Odds;
  group?: "common" | "item" | "pe";
  listed?: true;
};
export type EntriesBody = { head: number; entries: EntryInfo[] };
export type SheetReading = {
  head: number;
  traits: Traits[];
  granted: Traits[];
  maxPv: number;
  maxPm: number;
  usual: { pv: number; pm: number };
  magic: boolean;
  advice: null | {
    points: number;
    disadvantages: number;
    tier: null | { name: { pt: string; en: string }; points: number; disadvantages: number };
    uncounted: string[];
    races: number;
    detail: string;
  };
};
export type PacksBody = {
  head: number;
  packs: { name: string; hash: string; public: boolean; entries: number; about?: string }[];
};
export type PackAccepted = {
  head: number;
  commits: Commit[];
  warnings: Warning[];
  receipt: string;
  changed: string[];
  repeated?: true;
};
export type OddsBody = { head: number; odds: null | AttackOdds | ManoeuvreOdds | { kind: "flight"; success: number } };
export type StoryBody = { head: number; passages: Passage[] };
export type AuditBody = {
  rolls: {
    number: number;
    action: number;
    by: null | string;
    purpose: "damage" | "death" | "dodge" | "fa" | "fd" | "gap" | "initiative" | "test" | null;
    faces?: number[];
    terms?: {
      source: string;
      value: number;
      on?: "A" | "F" | "H" | "PdF" | "R";
      times?: number;
      of?: string;
      face?: number;
      passes?: true;
    }[];
    source: "program" | "table";
    counter?: number;
    nonce?: string;
    late?: true;
    decidedDamage?: null | number;
    status: "held" | "standing" | "struck-out" | "unused";
    disputed: boolean;
    history: {
      commit: number;
      what: "corrected" | "disputed" | "recomputed" | "rerolled" | "restored" | "rolled" | "struck-out" | "upheld";
      faces?: number[];
      total?: number;
      source?: "program" | "table";
      reason?: string;
      by?: string;
      recordOnly?: true;
    }[];
    session: number;
    target?: number;
    critical?: true;
    skill?: string;
    label?: string;
    secret?: true;
    total?: number;
    success?: boolean;
  }[];
  rulings: {
    commit: number;
    time: string;
    through: number;
    replayed: number[];
    held: number[];
    retyped?: { before: Declaration; after: Declaration };
    totals: { roll: number; before: number; after: number }[];
    changes: Change[];
    session: number;
    madeIn: number;
    faces?: number[];
    roll?: number;
    reason?: string;
    secret?: true;
    from?: number[];
    ruling: "correct" | "drop" | "reroll" | "restore" | "resume" | "rewrite" | "undo" | "uphold" | "void";
    actions: number[];
    recordOnly?: true;
  }[];
  spent: {
    commit: number;
    dice: {
      roll?: number;
      action?: number;
      step?: string;
      faces?: number[];
      source: "program" | "table";
      secret?: true;
      late?: true;
      counter?: number;
      nonce?: string;
    }[];
  }[];
  redeclared: { struck: number; again: number; by: null | string }[];
  seeds: (
    | { commit: number; type: "SeedCommitted"; stream: "open" | "secret"; hash: string }
    | { commit: number; type: "SeedRevealed"; stream: "open" | "secret"; seed: string; reason?: string }
    | { commit: number; type: "SeedAbandoned"; stream: "open" | "secret" }
  )[];
  names: { [key: string]: string };
  head: number;
};
export type StatisticsBody = {
  all: { table: Tally; program: Tally; struckOut: Tally; hidden: number };
  rollers: { table: Tally; program: Tally; struckOut: Tally; hidden: number; name: null | string }[];
  head: number;
};
export type SessionsBody = { head: number; sessions: Session[] };
export type SessionBody = {
  actions: number;
  encounters: { kind: "chase" | "fight" | "race"; action: number; commit: number; sides: string[][] }[];
  characters: { id: string; name: string; dealt: number; taken: number; criticals: number }[];
  rulings: number;
  receipt: string;
  number: number;
  title: string;
  time: string;
  head: number;
};
export type SeriesBody = { head: number; points: Point[]; names: { [key: string]: string } };
export type Point = {
  commit: number;
  action: number;
  round: number;
  gap: null | number;
  pv: { [key: string]: number };
  positions?: { [key: string]: number };
};
export type ReceiptBody = { head: number; receipt: string };
export type AtHead = { head: number };
export type ChainBody = { head: number; adventure: string; previous: string; commits: ChainLink[] };
export type ChainLink = { n: number; hash: string; public: string; privateHash: string };
export type ActionBody = {
  action: number;
  line: string;
  command: Declaration;
  struck: boolean;
  droppedWith?: number[];
};
export type HeldBody = {
  head: number;
  actions: ActionBody[];
  because:
    | null
    | { code: "down"; name: string; detail: string }
    | { code: "invalid-command"; path: string; detail: string }
    | { code: "over-limit"; limit: Limit; detail: string }
    | { code: "out-of-range"; path: string; min?: number; max?: number; detail: string }
    | { code: "bad-face"; detail: string }
    | { code: "not-allowed"; detail: string }
    | { code: "not-your-character"; detail: string }
    | { code: "one-line"; detail: string }
    | { code: "table-dice-not-allowed"; detail: string }
    | { code: "unknown-rules-version"; version: number; detail: string }
    | { code: "rules-fixed"; detail: string }
    | { code: "rule-off"; rule: Rules; detail: string }
    | { code: "rule-not-chosen"; rule: Rules; detail: string }
    | {
        code: "bad-pack";
        cause: Cause;
        pack?: string;
        path: (number | string)[];
        text?: string;
        likely?: string;
        line?: number;
        detail: string;
      }
    | { code: "not-a-form"; name: string; form: string; detail: string }
    | { code: "linked-already"; name: string; detail: string }
    | { code: "unknown-character"; detail: string }
    | { code: "name-taken"; name: string; detail: string }
    | { code: "name-in-rules"; what: string; detail: string }
    | { code: "nobody-in-group"; group: string; detail: string }
    | { code: "same-owner"; name: string; detail: string }
    | { code: "ambiguous-trait"; what: string; choices: string[]; detail: string }
    | { code: "needs-character"; detail: string }
    | { code: "no-dice"; detail: string }
    | { code: "fixed-amount"; detail: string }
    | {
        code: "too-few-points";
        name: string;
        points: "pe" | "pm" | "pv" | "temporaryPv";
        amount: number;
        has: number;
        detail: string;
      }
    | { code: "id-taken"; detail: string }
    | { code: "still-in-encounter"; name: string; detail: string }
    | { code: "no-such-modifier"; name: string; modifier: Modifiers; detail: string }
    | { code: "rest-too-short"; detail: string }
    | { code: "dead"; name: string; detail: string }
    | { code: "roll-due"; name: null | string; purpose: Purpose; detail: string }
    | { code: "nothing-due"; detail: string }
    | { code: "no-encounter"; detail: string }
    | { code: "encounter-running"; detail: string }
    | { code: "only-in-fight"; detail: string }
    | { code: "only-in-chase"; detail: string }
    | { code: "initiative-pending"; names: string[]; detail: string }
    | { code: "initiative-done"; name?: string; detail: string }
    | { code: "runners-first"; names: string[]; override?: "extra" | "free"; detail: string }
    | { code: "too-few-sides"; detail: string }
    | { code: "named-twice"; name: string; detail: string }
    | { code: "not-in-encounter"; name: string; detail: string }
    | { code: "already-in-encounter"; name: string; detail: string }
    | { code: "not-your-turn"; name: string; toAct: string[]; override?: "extra" | "free"; detail: string }
    | { code: "already-waiting"; name: string; detail: string }
    | { code: "cannot-act"; name: string; what: string; detail: string }
    | { code: "self-target"; name: string; detail: string }
    | { code: "one-target"; detail: string }
    | { code: "needs-target"; what: string; detail: string }
    | { code: "escape-needs-gap"; detail: string }
    | { code: "not-a-runner"; name: string; detail: string }
    | { code: "wrong-side"; name: string; what: string; detail: string }
    | { code: "gap-requirement"; what: string; gap: number; min?: number; max?: number; detail: string }
    | { code: "out-of-reach"; reach: "melee" | "ranged"; gap: number; detail: string }
    | { code: "same-side"; name: string; detail: string }
    | { code: "charge-needs-pdf"; detail: string }
    | { code: "too-few-racers"; detail: string }
    | { code: "out-of-chase"; name: string; fate: "caught" | "down" | "escaped" | "holding" | "left"; detail: string }
    | { code: "rival-is-nearest"; rival: string; detail: string }
    | { code: "wins-at-once"; what: string; detail: string }
    | { code: "wrong-way"; what: string; rival: string; ahead: boolean; detail: string }
    | {
        code: "unknown-word";
        what: string;
        kind: "condition" | "item" | "manoeuvre" | "spell" | "trait";
        likely?: string;
        detail: string;
      }
    | { code: "trait-missing"; name: string; what: string; detail: string }
    | { code: "trait-not-automated"; what: string; detail: string }
    | { code: "trait-misused"; what: string; detail: string }
    | { code: "wrong-stat"; what: string; stats: ("A" | "F" | "H" | "PdF" | "R")[]; detail: string }
    | { code: "traits-clash"; what: string; other: string; detail: string }
    | { code: "too-many"; what: string; max: number; detail: string }
    | { code: "pm-range"; what: string; min: number; max: number; step: number; detail: string }
    | { code: "over-magic-limit"; what: string; pm: number; max: number; detail: string }
    | {
        code: "cannot-pay";
        name: string;
        pool: "pm" | "pv";
        cost: number;
        has: number;
        override?: "extra" | "free";
        detail: string;
      }
    | { code: "not-near-death"; name: string; what: string; detail: string }
    | { code: "no-magic"; name: string; detail: string }
    | { code: "spell-unknown-to"; name: string; what: string; needs: string; detail: string }
    | { code: "only-on-self"; what: string; detail: string }
    | { code: "already-on"; name: string; what: string; detail: string }
    | { code: "not-on"; name: string; what: string; detail: string }
    | { code: "damage-needs-foe"; detail: string }
    | { code: "empty-power"; detail: string }
    | { code: "bad-shares"; detail: string }
    | { code: "dodge-hopeless"; name: string; detail: string }
    | { code: "no-dodges-left"; name: string; detail: string }
    | { code: "reaction-unused"; what: string; detail: string }
    | {
        code: "die-missing";
        name: null | string;
        by: null | string;
        purpose: Purpose;
        count: number;
        healing?: true;
        detail: string;
      }
    | { code: "die-unused"; purpose: Purpose; faces: number[]; detail: string }
    | { code: "wrong-dice-count"; purpose: Purpose; wanted: number; given: number; detail: string }
    | { code: "no-such-roll"; roll: number; last: number; detail: string }
    | { code: "wrong-correction"; roll: number; wanted: number; given: number; detail: string }
    | { code: "no-such-action"; action: number; last: number; detail: string }
    | { code: "no-dispute"; roll: number; detail: string }
    | { code: "struck-out"; action: number; detail: string }
    | { code: "not-struck-out"; action: number; detail: string }
    | { code: "nothing-to-undo"; detail: string }
    | { code: "nothing-held"; detail: string }
    | { code: "too-few-held"; held: number; detail: string }
    | { code: "still-held"; action: number; behind: number; detail: string }
    | { code: "reroll-physical"; detail: string }
    | { code: "crosses-session"; actions: number; detail: string };
};
export type Link = {
  id: string;
  role: "gm" | "player" | "spectator";
  name: string;
  characters: string[];
  tableDice: boolean;
  created: string;
  standing: boolean;
};
export type Role = "gm" | "player" | "spectator";
export type LinkCreated = { token: string; urls: string[]; link: Link };
export type LinksBody = { links: Link[]; spectators: null | { token: string; urls: string[] } };
export type AdventureLinks = {
  name: string;
  gm: { token: string; urls: string[] };
  players: { token: string; urls: string[] };
};
export type Access = { token: string; urls: string[] };
export type AdventuresBody = { adventures: { name: string; head: number }[] };
export type ProblemBody =
  | {
      code: "down";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "invalid-command";
      path: string;
      detail: string;
      type: string;
      title: string;
      status: number;
      line?: number;
      spent?: true;
    }
  | {
      code: "over-limit";
      limit: Limit;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "out-of-range";
      path: string;
      min?: number;
      max?: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "bad-face"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | { code: "not-allowed"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "not-your-character";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "one-line"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "table-dice-not-allowed";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "unknown-rules-version";
      version: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "rules-fixed"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "rule-off";
      rule: Rules;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "rule-not-chosen";
      rule: Rules;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "bad-pack";
      cause: Cause;
      pack?: string;
      path: (number | string)[];
      text?: string;
      likely?: string;
      line?: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      code: "not-a-form";
      name: string;
      form: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "linked-already";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "unknown-character";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "name-taken";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "name-in-rules";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "nobody-in-group";
      group: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "same-owner";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "ambiguous-trait";
      what: string;
      choices: string[];
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "needs-character";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "no-dice"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | { code: "fixed-amount"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "too-few-points";
      name: string;
      points: "pe" | "pm" | "pv" | "temporaryPv";
      amount: number;
      has: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "id-taken"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "still-in-encounter";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-such-modifier";
      name: string;
      modifier: Modifiers;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "rest-too-short"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "dead";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "roll-due";
      name: null | string;
      purpose: Purpose;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "nothing-due"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | { code: "no-encounter"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "encounter-running";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "only-in-fight"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | { code: "only-in-chase"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "initiative-pending";
      names: string[];
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "initiative-done";
      name?: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "runners-first";
      names: string[];
      override?: "extra" | "free";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "too-few-sides"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "named-twice";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-in-encounter";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "already-in-encounter";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-your-turn";
      name: string;
      toAct: string[];
      override?: "extra" | "free";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "already-waiting";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "cannot-act";
      name: string;
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "self-target";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "one-target"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "needs-target";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "escape-needs-gap";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-a-runner";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "wrong-side";
      name: string;
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "gap-requirement";
      what: string;
      gap: number;
      min?: number;
      max?: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "out-of-reach";
      reach: "melee" | "ranged";
      gap: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "same-side";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "charge-needs-pdf";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "too-few-racers"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "out-of-chase";
      name: string;
      fate: "caught" | "down" | "escaped" | "holding" | "left";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "rival-is-nearest";
      rival: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "wins-at-once";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "wrong-way";
      what: string;
      rival: string;
      ahead: boolean;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "unknown-word";
      what: string;
      kind: "condition" | "item" | "manoeuvre" | "spell" | "trait";
      likely?: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "trait-missing";
      name: string;
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "trait-not-automated";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "trait-misused";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "wrong-stat";
      what: string;
      stats: ("A" | "F" | "H" | "PdF" | "R")[];
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "traits-clash";
      what: string;
      other: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "too-many";
      what: string;
      max: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "pm-range";
      what: string;
      min: number;
      max: number;
      step: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "over-magic-limit";
      what: string;
      pm: number;
      max: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "cannot-pay";
      name: string;
      pool: "pm" | "pv";
      cost: number;
      has: number;
      override?: "extra" | "free";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-near-death";
      name: string;
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-magic";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "spell-unknown-to";
      name: string;
      what: string;
      needs: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "only-on-self";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "already-on";
      name: string;
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-on";
      name: string;
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "damage-needs-foe";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "empty-power"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | { code: "bad-shares"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "dodge-hopeless";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-dodges-left";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "reaction-unused";
      what: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "die-missing";
      name: null | string;
      by: null | string;
      purpose: Purpose;
      count: number;
      healing?: true;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "die-unused";
      purpose: Purpose;
      faces: number[];
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "wrong-dice-count";
      purpose: Purpose;
      wanted: number;
      given: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-such-roll";
      roll: number;
      last: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "wrong-correction";
      roll: number;
      wanted: number;
      given: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-such-action";
      action: number;
      last: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-dispute";
      roll: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "struck-out";
      action: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-struck-out";
      action: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "nothing-to-undo";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "nothing-held"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "too-few-held";
      held: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "still-held";
      action: number;
      behind: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "reroll-physical";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "crosses-session";
      actions: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-such-commit";
      commit: number;
      last: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "no-such-session";
      session: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "conflict";
      expected: number;
      actual: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "line-unknown";
      word: string;
      likely?: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "line-expected";
      expected:
        | "action"
        | "actionLine"
        | "adjustment"
        | "attackFormula"
        | "attackStat"
        | "bracket"
        | "chaseClause"
        | "condition"
        | "damageType"
        | "diceFirst"
        | "end"
        | "faces"
        | "fightClause"
        | "formula"
        | "hiddenPower"
        | "hours"
        | "label"
        | "link"
        | "modifier"
        | "name"
        | "newName"
        | "noDice"
        | "number"
        | "oneName"
        | "owner"
        | "pack"
        | "parties"
        | "pool"
        | "power"
        | "quote"
        | "raceClause"
        | "reaction"
        | "roll"
        | "rollOrAction"
        | "rounds"
        | "rule"
        | "scope"
        | "sides"
        | "terrain"
        | "test"
        | "text"
        | "vehicle"
        | "what";
      found: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "line-unknown-name";
      name: string;
      likely?: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "line-ambiguous-name";
      name: string;
      choices: string[];
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "line-other-die";
      die: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "line-nameless-sheet";
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | { code: "line-no-files"; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "line-unreadable-file";
      path: string;
      cause: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-none";
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-several";
      count: number;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-victory";
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-missing";
      stats: ("A" | "F" | "H" | "PdF" | "R")[];
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-ambiguous";
      text: string;
      range?: { min: number; max: number };
      likely?: string;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-twice";
      first: string;
      second: string;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-too-low";
      text: string;
      least: number;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-limit";
      limit: SheetLimit;
      text: string;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-scale";
      text: string;
      either?: true;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-file-option";
      text: string;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-csv-quote";
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-csv-cells";
      cells: number;
      columns: number;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-json";
      detail: string;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      spent?: true;
    }
  | {
      line?: number;
      name?: string;
      code: "sheet-not-actor";
      field: string;
      others?: SheetFault[];
      type: string;
      title: string;
      status: number;
      detail: string;
      spent?: true;
    }
  | { code: Code; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | { code: Code2; type: string; title: string; status: number; detail: string; line?: number; spent?: true }
  | {
      code: "bad-request";
      path: string;
      reason: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "adventure-exists" | "no-such-adventure" | "no-such-pack";
      name: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "not-a-players-character";
      character: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: Code3;
      max: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "too-fast" | "too-much-stored";
      retryAfter: number;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    }
  | {
      code: "store-failed";
      trouble: string;
      type: string;
      title: string;
      status: number;
      detail: string;
      line?: number;
      spent?: true;
    };
export type StreamEvents = {
  ready: AtHead;
  link: Link;
  revoked: { [key: string]: never };
  reset: { [key: string]: never };
};
type AttackOdds = {
  kind: "attack";
  hit: number;
  meanDamage: number;
  histogram: { damage: number; chance: number }[];
  knockOut: number;
  afflict: number;
};
type ManoeuvreOdds = {
  kind: "manoeuvre";
  success: number;
  gapChange: number;
  advance?: number;
  win: number;
  crash: number;
  foeCrash: number;
};
type Code = "bad-host" | "bad-origin" | "gm-only" | "read-only-link" | "unauthorized";
type Code2 = "internal" | "no-such-link" | "no-such-route" | "not-json" | "own-link";
type Code3 = "body-too-large" | "server-full" | "too-many-links" | "too-many-streams";
type Purpose = "damage" | "death" | "dodge" | "fa" | "fd" | "gap" | "initiative" | "test";
type Dice = { purpose: Purpose; faces: number[]; by?: string };
type TurnStarts = {
  only?: string;
  immuneIf?: string;
  attack?: number | string;
  test?: string;
  lose?: string;
  gain?: string;
  heal?: string;
  condition?: string;
  effect?: true;
  ends?: string;
  summon?: string;
  if?: string;
  target?: string;
  roll?: string;
  on?: "user";
  stop?: boolean;
  rounds?: number | string;
  plain?: boolean;
  ifPassed?: boolean;
  count?: number | string;
  points?: number | string;
  types?: string[];
  melee?: boolean;
  harmless?: boolean;
  critical?: boolean;
  helpless?: string | true;
  defence?: { change: string; roll?: string; self?: string; foe?: string }[];
  dodgeGives?: number;
};
type Triggers = {
  turnStarts?: TurnStarts[];
  hurts?: TurnStarts[];
  hurt?: TurnStarts[];
  entersFight?: TurnStarts[];
  encounterEnds?: TurnStarts[];
};
type EndsOn = "attacked" | "attacks" | "casts" | "falls" | "hurt" | "rests" | "tests" | "turnEnds" | "turnStarts";
type Effect = {
  grants?: string[];
  modifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
  foeModifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
  immune?: string;
  cannotCast?: boolean;
  cannotSpend?: boolean;
  triggers?: Triggers;
  helpless?: boolean;
  losesTurn?: boolean;
  cannotDodge?: boolean;
  visible?: boolean;
  endsOn?: EndsOn[];
  tags?: string[];
};
type Races = {
  [key: string]: {
    grants?: string[];
    modifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
    foeModifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
    immune?: string;
    cannotCast?: boolean;
    cannotSpend?: boolean;
    triggers?: Triggers;
    en?: string;
    aliases?: string[];
    about?: string | { pt: string; en: string };
    support?: "assisted" | "automated" | "story";
    example?: string;
    doubtful?: boolean;
    tags?: string[];
    duration?: "encounter" | "lasting" | "sustained";
    pm?: number | string;
    perTarget?: boolean;
    perRound?: boolean;
    targets?: "allies" | "ally" | "foe" | "foes" | "self";
    do?: TurnStarts[];
    afterwards?: TurnStarts[];
    effect?: Effect;
    points?: number;
    printed?: string;
    apt?: string[];
    choices?: { [key: string]: string[] };
    cancels?: string[];
    opens?: string[];
    covers?: { [key: string]: string };
    everybody?: boolean;
    pe?: number;
    takesNoAction?: boolean;
    attack?: {
      fa?: number | string;
      blows?: number;
      modifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
    };
  };
};
type Pack = {
  name: string;
  about?: string | { pt: string; en: string };
  public?: boolean;
  races?: Races;
  traits?: Races;
  skills?: Races;
  items?: Races;
  spells?: {
    [key: string]: {
      en?: string;
      aliases?: string[];
      about?: string | { pt: string; en: string };
      support?: "assisted" | "automated" | "story";
      example?: string;
      doubtful?: boolean;
      tags?: string[];
      duration?: "encounter" | "lasting" | "sustained";
      pm?: number | string;
      perTarget?: boolean;
      perRound?: boolean;
      targets?: "allies" | "ally" | "foe" | "foes" | "self";
      do?: TurnStarts[];
      afterwards?: TurnStarts[];
      effect?: Effect;
      schools?: string;
      needs?: string;
    };
  };
  conditions?: {
    [key: string]: {
      grants?: string[];
      modifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
      foeModifiers?: { change: string; roll?: string; self?: string; foe?: string }[];
      immune?: string;
      cannotCast?: boolean;
      cannotSpend?: boolean;
      triggers?: Triggers;
      helpless?: boolean;
      losesTurn?: boolean;
      cannotDodge?: boolean;
      visible?: boolean;
      endsOn?: EndsOn[];
      en?: string;
      aliases?: string[];
      about?: string | { pt: string; en: string };
      support?: "assisted" | "automated" | "story";
      example?: string;
      doubtful?: boolean;
      tags?: string[];
      duration?: "encounter" | "lasting" | "sustained";
    };
  };
  sheets?: {
    [key: string]: {
      F: number;
      H: number;
      R: number;
      A: number;
      PdF: number;
      pv?: number;
      pm?: number;
      scale?: "kami" | "kiodai" | "ningen" | "sugoi";
      damage?: { F?: string; PdF?: string };
      traits?: string[];
      spells?: string[];
    };
  };
};
type SheetLimit = "characteristic" | "fileBytes" | "line" | "name" | "participants" | "pool";
type SheetFault =
  | { line?: number; name?: string; code: "sheet-none" }
  | { line?: number; name?: string; code: "sheet-several"; count: number }
  | { line?: number; name?: string; code: "sheet-victory" }
  | { line?: number; name?: string; code: "sheet-missing"; stats: ("A" | "F" | "H" | "PdF" | "R")[] }
  | {
      line?: number;
      name?: string;
      code: "sheet-ambiguous";
      text: string;
      range?: { min: number; max: number };
      likely?: string;
    }
  | { line?: number; name?: string; code: "sheet-twice"; first: string; second: string }
  | { line?: number; name?: string; code: "sheet-too-low"; text: string; least: number }
  | { line?: number; name?: string; code: "sheet-limit"; limit: SheetLimit; text: string }
  | { line?: number; name?: string; code: "sheet-scale"; text: string; either?: true }
  | { line?: number; name?: string; code: "sheet-file-option"; text: string }
  | { line?: number; name?: string; code: "sheet-csv-quote" }
  | { line?: number; name?: string; code: "sheet-csv-cells"; cells: number; columns: number }
  | { line?: number; name?: string; code: "sheet-json"; detail: string }
  | { line?: number; name?: string; code: "sheet-not-actor"; field: string };
type TraitState = {
  automated: boolean;
  support: "assisted" | "automated" | "story" | "unknown";
  text: string;
  id?: string;
};
type TeamState = {
  name: string;
  side: "pursuer" | "racer" | "target";
  position: number;
  fate: "caught" | "down" | "escaped" | "holding" | "left" | null;
  heldWith: null | string;
  vehicle: null | string;
  riders: string[];
};
type Limit =
  | "characteristic"
  | "dice"
  | "disputes"
  | "fileBytes"
  | "grants"
  | "line"
  | "name"
  | "packBytes"
  | "packEntries"
  | "packs"
  | "participants"
  | "pool"
  | "reason"
  | "terms";
type Rules = "alpha-initiative" | "basic" | "death" | "dodge" | "errata" | "focus" | "scales";
type Cause =
  | "aliases"
  | "change"
  | "cost"
  | "cycle"
  | "formula"
  | "missing"
  | "named-twice"
  | "step"
  | "syntax"
  | "too-deep"
  | "unknown-field"
  | "unknown-name"
  | "wrong-value";
type Modifiers = { on: "A" | "F" | "FA" | "FD" | "H" | "PdF" | "R"; amount: number };
type Fa = { stats: ("A" | "F" | "H" | "PdF" | "R")[]; dice: number; bonus: number };
type DamageType =
  "corte" | "eletrico" | "esmagamento" | "fogo" | "frio" | "magia" | "perfuracao" | "quimico" | "sonico";
type Resist = { modifier: number; condition: "cegado" | "dormindo" | "indefeso" | "paralisado"; rounds?: number };
type Formula =
  | { dice: number; minus?: true }
  | { stat: "A" | "F" | "H" | "PdF" | "R"; minus?: true }
  | { number: number; minus?: true };
type Condition = {
  name: string;
  modifiers?: Modifiers[];
  eachRound?: { change: "gain" | "lose"; pool: "pm" | "pv"; formula: Formula[] }[];
  helpless?: true;
  losesTurn?: true;
};
type Overrides = { modifiers?: Modifiers[]; fa?: Fa; damage?: number; extra?: true; free?: true };
type Traits = {
  automated: boolean;
  support: "assisted" | "automated" | "story" | "unknown";
  text: string;
  id?: string;
  grantedBy?: string;
};
type Tally = {
  dice: number;
  counts: number[];
  mean: null | number;
  expected: { each: number; low: number; high: number };
  chiSquared: null | number;
  p: null | number;
  verdict: "fair" | "too-few" | "unusual";
};
export {};
