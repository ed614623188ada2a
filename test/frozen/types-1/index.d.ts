// The types of "sumula" in release 1.0.0, as plain structure. Never write them again: mend the program.

export type Command =
  | Declaration
  | {
      type: "Answer";
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      character?: string;
    }
  | {
      type: "CorrectRoll";
      roll: number;
      faces: number[];
      dice?: TableDie[];
      nonce?: string;
      reason?: string;
      scope?: "record" | "replay";
    }
  | { type: "Reroll"; roll: number; dice?: TableDie[]; nonce?: string; reason?: string; scope?: "record" | "replay" }
  | { type: "VoidRoll"; roll: number; dice?: TableDie[]; nonce?: string; reason?: string; scope?: "record" | "replay" }
  | {
      type: "VoidAction";
      action: number;
      dice?: TableDie[];
      nonce?: string;
      reason?: string;
      scope?: "record" | "replay";
    }
  | {
      type: "RewriteAction";
      action: number;
      declaration: Declaration;
      dice?: TableDie[];
      nonce?: string;
      reason?: string;
      scope?: "record" | "replay";
    }
  | {
      type: "RestoreAction";
      action: number;
      dice?: TableDie[];
      nonce?: string;
      reason?: string;
      scope?: "record" | "replay";
    }
  | { type: "Undo"; dice?: TableDie[]; nonce?: string; reason?: string; scope?: "record" | "replay" }
  | { type: "Resume"; dice?: TableDie[]; nonce?: string; reason?: string }
  | { type: "Drop"; dice?: TableDie[]; nonce?: string; count?: number | "all"; reason?: string }
  | { type: "Dispute"; roll: number; reason?: string }
  | { type: "Uphold"; roll: number; reason?: string }
  | { type: "SetDice"; physical: boolean }
  | { type: "SetScreen"; screen: boolean }
  | { type: "StartSession"; title?: string }
  | { type: "RevealSeed"; stream: "open" | "secret"; reason?: string };
export type Commit = {
  n: number;
  time: string;
  by: { role: "gm" | "player"; name?: string };
  request?: string;
  rules: number;
  command?:
    | Command
    | { type: "OpenAdventure"; adventure: string }
    | { type: "AbandonSeeds" }
    | { type: "SpendDice"; cause: { code: string } };
  action?: number;
  again?: true;
  place?: number[];
  choices?: Names;
  hindrance?: Refusal;
  dice: Die[];
  events: Event[];
};
export type Declaration =
  | {
      type: "ChooseRules";
      rules: OptionalRule[];
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "AddCharacters";
      owner: "gm" | "player";
      sheet: Sheet;
      ids: string[];
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      numbered?: boolean;
    }
  | {
      type: "ChangeSheet";
      character: string;
      sheet: Sheet;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "RetireCharacter";
      character: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "DefinePower";
      power: Power;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "Narrate";
      text: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "AddModifiers";
      character: string;
      modifiers: Modifier[];
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      rounds?: number;
    }
  | {
      type: "RemoveModifiers";
      character: string;
      modifiers: Modifier[];
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "Adjust";
      character: string;
      pool: "pm" | "pv";
      amount: number;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "SetCondition";
      character: string;
      condition: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      rounds?: number;
    }
  | {
      type: "SwitchOn";
      character: string;
      trait: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      partner?: string;
    }
  | {
      type: "SwitchOff";
      character: string;
      effect: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "Rest";
      hours: number;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      characters?: string[];
    }
  | {
      type: "TestCharacteristic";
      character: string;
      stat: Stat;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      modifier?: number;
    }
  | {
      type: "TestSkill";
      character: string;
      skill: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      difficulty?: Difficulty;
      modifier?: number;
    }
  | {
      type: "RollDice";
      count: number;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      character?: string;
      modifier?: number;
    }
  | {
      type: "StartFight";
      sides: string[][];
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "RollInitiative";
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      characters?: string[];
    }
  | {
      type: "Attack";
      character: string;
      stat: "F" | "PdF";
      targets: string[];
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      using?: TraitUse[];
      damageType?: DamageType;
    }
  | {
      type: "Pass";
      character: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "Focus";
      character: string;
      stat: "F" | "PdF";
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "UseTrait";
      character: string;
      trait: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      targets?: string[];
      pm?: number;
      stat?: Stat;
      using?: TraitUse[];
    }
  | {
      type: "CastSpell";
      character: string;
      spell: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      targets?: string[];
      pm?: number;
      shares?: number[];
      stat?: Stat;
      using?: TraitUse[];
    }
  | {
      type: "JoinFight";
      character: string;
      ally: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "LeaveFight";
      character: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    }
  | {
      type: "StartChase";
      pursuers: { people: string[]; vehicle?: string };
      targets: { people: string[]; vehicle?: string };
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      travel?: Travel;
      terrain?: Terrain;
      gap?: number;
      escapeAt?: number;
      attackModifier?: number;
    }
  | {
      type: "DeclareManoeuvre";
      character: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      manoeuvre?: string;
      keepTerrain?: boolean;
    }
  | {
      type: "PlaceObstacle";
      character: string;
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
      difficulty?: "hard" | "normal";
    }
  | {
      type: "EndEncounter";
      dice?: TableDie[];
      nonce?: string;
      reactions?: Reaction[];
      pace?: "ask" | "given" | "step" | "whole";
    };
export type Event =
  | GameEvent
  | { type: "AdventureOpened"; adventure: string }
  | { type: "SeedCommitted"; stream: "open" | "secret"; hash: string }
  | { type: "SeedRevealed"; stream: "open" | "secret"; seed: string; reason?: string }
  | { type: "SeedAbandoned"; stream: "open" | "secret" }
  | { type: "DiceSpent" }
  | { type: "DiceSet"; physical: boolean }
  | { type: "ScreenSet"; screen: boolean }
  | { type: "SessionStarted"; number: number; title: string; firstAction: number }
  | { type: "RollDisputed"; roll: number; action: number; reason?: string; secret?: true }
  | {
      type: "RulingMade";
      ruling: "correct" | "drop" | "reroll" | "restore" | "resume" | "rewrite" | "undo" | "uphold" | "void";
      actions: number[];
      roll?: number;
      from?: number[];
      faces?: number[];
      reason?: string;
      recordOnly?: true;
      secret?: true;
    }
  | { type: "Rewound"; to: number }
  | { type: "QueueChanged"; held: number[] };
export type GameEvent =
  | { type: "RulesChosen"; rules: OptionalRule[] }
  | {
      type: "CharacterAdded";
      character: string;
      name: string;
      owner: "gm" | "player";
      profile: Profile;
      copy?: { of: string; number: number };
    }
  | { type: "CharacterRevealed"; character: string; name: string }
  | { type: "SheetChanged"; character: string; profile: Profile }
  | { type: "CharacterRetired"; character: string }
  | { type: "PowerDefined"; power: Power }
  | { type: "Narrated"; text: string }
  | { type: "ModifierAdded"; character: string; modifier: Modifier; lastRound?: number }
  | { type: "ModifierEnded"; character: string; index: number; modifier: Modifier }
  | { type: "EffectStarted"; character: string; effect: Effect }
  | { type: "EffectEnded"; character: string; effect: Effect }
  | { type: "UseCounted"; character: string; counter: string; amount: number }
  | { type: "PoolChanged"; character: string; pool: "pm" | "pv"; from: number; to: number; cause: string }
  | { type: "CharacterFell"; character: string; reeling?: true }
  | { type: "CharacterRose"; character: string }
  | { type: "Rested"; hours: number }
  | { type: "RollCalled"; due: Due }
  | { type: "RollAnswered" }
  | {
      type: "RollMade";
      by: null | string;
      purpose: Purpose;
      roll: number;
      skill?: string;
      terms?: Term[];
      total?: number;
      target?: number;
      success?: boolean;
      faces?: number[];
      critical?: true;
      secret?: true;
    }
  | {
      type: "RollWaived";
      by: null | string;
      purpose: Purpose;
      skill?: string;
      terms?: Term[];
      total?: number;
      target?: number;
      success?: boolean;
    }
  | { type: "FightStarted"; sides: { id: string; name: string }[][] }
  | { type: "FighterJoined"; character: string; name: string; side: number }
  | { type: "FighterLeft"; character: string }
  | { type: "InitiativeAwaited" }
  | { type: "InitiativeRolled"; character: string; total?: number; tiebreak?: number }
  | { type: "OrderSet"; order: string[][] }
  | { type: "RoundStarted"; round: number }
  | { type: "TurnGiven"; toAct: string[]; step: string }
  | { type: "TurnLost"; character: string }
  | { type: "TurnPassed"; character: string }
  | { type: "StepClosed" }
  | {
      type: "AttackDeclared";
      character: string;
      stat: "F" | "PdF";
      targets: string[];
      using?: string[];
      damageType?: DamageType;
    }
  | { type: "TraitUsed"; character: string; targets: string[]; trait?: string; stat?: Stat }
  | { type: "SpellCast"; character: string; spell: string; targets: string[] }
  | { type: "ReactionChosen"; character: string; reaction: string }
  | {
      type: "BlowResolved";
      target: string;
      outcome: "dodged" | "hurt" | "touched" | "unhurt";
      attacker?: string;
      margin?: number;
      damage?: number;
      changes?: Term[];
      secret?: true;
    }
  | {
      type: "ChaseStarted";
      pursuers: { people: { id: string; name: string }[]; vehicle?: { id: string; name: string } };
      targets: { people: { id: string; name: string }[]; vehicle?: { id: string; name: string } };
      travel: Travel;
      terrain: Terrain;
      attackModifier: number;
    }
  | { type: "GapSet"; pursuer: string; target: string; gap: number; escapeAt: number }
  | { type: "GapChanged"; pursuer: string; target: string; from: number; to: number; cause: string }
  | { type: "ManoeuvreDeclared"; character: string; manoeuvre: string }
  | { type: "ContestDecided"; character: string; success: boolean; margin?: number; secret?: true }
  | { type: "ChaseWon"; side: number }
  | { type: "TerrainChanged"; terrain: Terrain }
  | { type: "ObstacleMet"; character: string; difficulty: Difficulty }
  | { type: "RunnerCollided"; character: string }
  | { type: "AttacksOpened"; toAct: string[] }
  | { type: "EncounterEnded"; winners: string[] };
export type Id = string;
export type Lang = "pt" | "en";
export type Option = {
  command:
    | Declaration
    | {
        type: "Answer";
        dice?: TableDie[];
        nonce?: string;
        reactions?: Reaction[];
        pace?: "ask" | "given" | "step" | "whole";
        character?: string;
      };
  entry?: string;
  targets?: string[];
  several?: true;
  cost?: { pm: number; pv: number };
  pm?: number[];
  refusal?: Refusal;
};
export type Refusal =
  | { code: "invalid-command"; path: string; detail: string }
  | { code: "over-limit"; limit: "dice" | "pool" | "name" | "characteristic" | "line" | "participants" | "fileBytes" }
  | { code: "out-of-range"; path: string; min?: number; max?: number }
  | { code: "bad-face" }
  | { code: "not-allowed" }
  | { code: "not-your-character" }
  | { code: "one-line" }
  | { code: "table-dice-not-allowed" }
  | { code: "unknown-rules-version"; version: number }
  | { code: "rules-fixed" }
  | { code: "rule-off"; rule: OptionalRule }
  | { code: "unknown-character" }
  | { code: "name-taken"; name: string }
  | { code: "id-taken" }
  | { code: "still-in-encounter"; name: string }
  | { code: "no-such-modifier"; name: string; modifier: Modifier }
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
  | { code: "runners-first"; names: string[] }
  | { code: "too-few-sides" }
  | { code: "named-twice"; name: string }
  | { code: "not-in-encounter"; name: string }
  | { code: "already-in-encounter"; name: string }
  | { code: "down"; name: string }
  | { code: "not-your-turn"; name: string; toAct: string[] }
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
  | { code: "unknown-word"; what: string; kind: "condition" | "trait" | "spell" | "manoeuvre"; likely?: string }
  | { code: "trait-missing"; name: string; what: string }
  | { code: "trait-not-automated"; what: string }
  | { code: "trait-misused"; what: string }
  | { code: "wrong-stat"; what: string; stats: Stat[] }
  | { code: "traits-clash"; what: string; other: string }
  | { code: "too-many"; what: string; max: number }
  | { code: "pm-range"; what: string; min: number; max: number; step: number }
  | { code: "over-magic-limit"; what: string; pm: number; max: number }
  | { code: "cannot-pay"; name: string; pool: "pm" | "pv"; cost: number; has: number }
  | { code: "not-near-death"; name: string; what: string }
  | { code: "no-magic"; name: string }
  | { code: "already-on"; name: string; what: string }
  | { code: "not-on"; name: string; what: string }
  | { code: "empty-power" }
  | { code: "bad-shares" }
  | { code: "dodge-hopeless"; name: string }
  | { code: "no-dodges-left"; name: string }
  | { code: "reaction-unused"; what: string }
  | { code: "die-missing"; name: null | string; by: null | string; purpose: Purpose; count: number }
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
export type Sender =
  { role: "gm"; name?: string } | { role: "player"; name?: string; characters: string[]; tableDice?: boolean };
export type Sheet = {
  name: string;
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
};
export type Viewer = "gm" | "players";
export type Audit = {
  rolls: AuditedRoll[];
  rulings: AuditedRuling[];
  spent: { commit: number; dice: Die[] }[];
  redeclared: { struck: number; again: number; by: null | string }[];
  seeds: (
    | { commit: number; type: "SeedCommitted"; stream: "open" | "secret"; hash: string }
    | { commit: number; type: "SeedRevealed"; stream: "open" | "secret"; seed: string; reason?: string }
    | { commit: number; type: "SeedAbandoned"; stream: "open" | "secret" }
  )[];
  names: Names;
};
export type Change =
  | { what: "gap" | "pm" | "pv" | "round"; name?: string; before: null | number; after: null | number }
  | { what: "present" | "fallen" | "over"; name?: string; before: boolean; after: boolean }
  | { what: "sheet" | "modifiers"; name?: string; before: string; after: string }
  | { what: "toAct" | "winners" | "effects"; name?: string; before: string[]; after: string[] };
export type Passage =
  | { kind: "session"; number: number; title: string }
  | { kind: "action"; action: number; commit: number; events: GameEvent[]; names: Names };
export type State = {
  characters: CharacterState[];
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
      }
    | {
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
        terrain: Terrain;
        travel: Travel;
        pursuer: { name: string; vehicle: null | string };
        target: { name: string; vehicle: null | string };
        next: null | string;
      };
  due: null | Due;
  held: number;
  heldActions: number[];
  heldBecause: Refusal | null;
  disputes: number[];
  rules: OptionalRule[];
  physicalDice: boolean;
  screen: boolean;
  session: null | { number: number; title: string };
};
export type Statistics = {
  all: { table: Tally; program: Tally; struckOut: Tally; hidden: number };
  rollers: { table: Tally; program: Tally; struckOut: Tally; hidden: number; name: null | string }[];
};
export type Adventure = {
  send(command: Command, options?: SendOptions): Promise<Result>;
  play(script: string, options?: PlayOptions): Promise<Result>;
  preview(input: Command | string, options?: PlayOptions): Promise<Preview>;
  head(): Promise<number>;
  state(options?: { as?: "gm" | "players"; at?: number }): Promise<State>;
  receipt(): Promise<string>;
  options(character: string): Promise<Option[]>;
  story(options?: ReadOptions): AsyncGenerator<Passage>;
  audit(options?: AuditOptions): Promise<Audit>;
  statistics(options?: ReadOptions): Promise<Statistics>;
  verify(options?: VerifyOptions): Promise<Verification>;
  export(format: ExportFormat, options: ExportOptions): AsyncGenerator<string>;
  commits(options?: { as?: "gm" | "players"; after?: number }): AsyncGenerator<Commit>;
  feed(options?: FeedOptions): AsyncGenerator<FeedMessage, void>;
  project<T>(projection: Projection<T>, options?: ProjectOptions<T>): Promise<Checkpoint<T>>;
  watch(listener: () => void): () => void;
  close(): Promise<void>;
};
export type OpenOptions = { create?: boolean; now?(): Date; newSeed?(): string; newId?(): string };
export declare const openAdventure: (location?: string, options?: OpenOptions) => Promise<Adventure>;
export type Preview =
  | { ok: false; problem: Problem; line?: number; spent?: true }
  | {
      ok: true;
      commits: Commit[];
      warnings: SheetWarning[];
      repeated?: true;
      missing?:
        | { count: number; name: null | string; by: null | string; purpose: Purpose; line?: number }
        | { count: number; roll: number; line?: number };
      state: State;
      changes: Change[];
    };
export declare const explain: (
  said:
    | Problem
    | Flaw
    | SheetWarning
    | { readonly name: "Failure"; readonly trouble: Trouble; message: string; stack?: string; cause?: unknown },
  lang: Lang,
) => string;
export type ExportFormat = "jsonl" | "csv" | "md" | "html" | "script";
export type ExportOptions = {
  as: Viewer;
  lang?: "pt" | "en";
  session?: string | number;
  progress?(done: number, total: number): void;
};
export declare const exportFormats: readonly ["jsonl", "csv", "md", "html", "script"];
export declare class Failure extends Error {
  readonly name: "Failure";
  readonly trouble: Trouble;
  constructor(trouble: Trouble, options?: ErrorOptions);
}
export type Trouble =
  | { code: "not-found" | "not-an-adventure" | "already-exists" | "read-only" | "disk-full" | "busy"; where: string }
  | { code: "damaged" | "unreachable"; where: string; detail: string }
  | { code: "unreadable" | "write-failed" | "file-moved" | "not-an-export" | "players-export"; where: string }
  | { code: "bad-url" }
  | { code: "bad-adventure-name"; max: number }
  | { code: "newer-format"; format: number }
  | { code: "no-such-commit"; commit: number; last: number }
  | { code: "no-such-session"; session: string }
  | { code: "conflict"; expected: number; actual: number };
export type FeedMessage =
  | {
      readonly cursor: number;
      readonly hash: string;
      readonly time: string;
      readonly by: { role: "gm" | "player"; name?: string };
      readonly events: Event[];
      readonly dice: Die[];
      readonly names: Names;
      readonly kind: "action";
      readonly action: number;
      readonly again: boolean;
    }
  | {
      readonly cursor: number;
      readonly hash: string;
      readonly time: string;
      readonly by: { role: "gm" | "player"; name?: string };
      readonly events: Event[];
      readonly dice: Die[];
      readonly names: Names;
      readonly kind: "rewind";
      readonly to: number;
    }
  | {
      readonly cursor: number;
      readonly hash: string;
      readonly time: string;
      readonly by: { role: "gm" | "player"; name?: string };
      readonly events: Event[];
      readonly dice: Die[];
      readonly names: Names;
      readonly kind: "note";
    };
export type FeedOptions = { after?: number; as?: "gm" | "players"; follow?: boolean; signal?: AbortSignal };
export declare const wordsOf: (options: { events: readonly Event[]; names: Names }, lang: Lang) => string[];
export type JsonSchema = { [key: string]: unknown };
export declare const jsonSchemas: () => Promise<{ command: JsonSchema; event: JsonSchema }>;
export type Checkpoint<T> = { value: T; cursor: number; key: string; earlier: { cursor: number; value: T }[] };
export type Projection<T> = {
  initial: T;
  fold(
    value: T,
    event: GameEvent,
    message: {
      readonly cursor: number;
      readonly hash: string;
      readonly time: string;
      readonly by: { role: "gm" | "player"; name?: string };
      readonly events: Event[];
      readonly dice: Die[];
      readonly names: Names;
      readonly kind: "action";
      readonly action: number;
      readonly again: boolean;
    },
  ): T;
  version?: string | number;
};
export type ProjectOptions<T> = { from?: Checkpoint<T>; as?: "gm" | "players"; at?: number };
export declare const importAdventure: (
  file: string,
  target: string,
  options?: { receipt?: string; progress?: (done: number, total: number) => void },
) => Promise<Verification>;
export declare const moveAdventure: (
  from: string,
  to: string,
  options?: { receipt?: string; progress?: (done: number, total: number) => void },
) => Promise<Verification>;
export declare const verifyAt: (location: string, options?: VerifyOptions) => Promise<Verification>;
export type Doubt =
  | { code: "table-dice" | "unrevealed-dice" | "hidden-dice" | "abandoned-dice"; rolls: number }
  | { code: "abandoned-seeds"; commits: number[] }
  | { code: "hidden-decisions" | "no-receipt" }
  | { code: "after-receipt"; commits: number };
export type Flaw =
  | {
      commit: number;
      code:
        | "counter"
        | "hash"
        | "seed"
        | "unreadable"
        | "not-an-export"
        | "line-endings"
        | "header"
        | "missing"
        | "surplus"
        | "housekeeping"
        | "roll-number"
        | "shown"
        | "snapshot"
        | "receipt-unreadable"
        | "receipt-foreign"
        | "receipt-rewritten";
    }
  | { commit: number; code: "out-of-order"; found: number }
  | { commit: number; code: "malformed" | "decision"; detail: string }
  | { commit: number; code: "newer-format" | "newer-rules"; version: number }
  | { commit: number; code: "refused"; refusal: Refusal }
  | { commit: number; code: "die"; stored: number[]; drawn: number[] }
  | { commit: number; code: "faces"; roll: number }
  | { commit: number; code: "receipt-cut"; length: number };
export type Verification =
  | {
      ok: true;
      as: Viewer;
      commits: number;
      receipt: string;
      vouched: null | number;
      decided: number;
      snapshots: number;
      dice: { revealed: number; unrevealed: number; abandoned: number; hidden: number; table: number };
      unproven: Doubt[];
    }
  | { ok: false; problem: Flaw };
export type VerifyOptions = { as?: "gm" | "players"; receipt?: string; progress?(done: number, total: number): void };
export type AuditOptions = {
  progress?(done: number, total: number): void;
  as?: "gm" | "players";
  session?: string | number;
  at?: number;
};
export type ReadOptions = { as?: "gm" | "players"; session?: string | number; at?: number };
export type PlayOptions = {
  load?: (path: string) => string;
  ask?: boolean;
  dice?: TableDie[];
  nonce?: string;
  progress?: (done: number, total: number) => void;
  id?: string;
  expected?: number;
  sender?: { role: "gm"; name?: string } | { role: "player"; name?: string; characters: string[]; tableDice?: boolean };
};
export type Problem = Refusal | Mistake | { code: "conflict"; expected: number; actual: number };
export type Result =
  | {
      ok: true;
      commits: Commit[];
      warnings: SheetWarning[];
      repeated?: true;
      missing?:
        | { count: number; name: null | string; by: null | string; purpose: Purpose; line?: number }
        | { count: number; roll: number; line?: number };
    }
  | { ok: false; problem: Problem; line?: number; spent?: true };
export type SendOptions = {
  id?: string;
  expected?: number;
  sender?: { role: "gm"; name?: string } | { role: "player"; name?: string; characters: string[]; tableDice?: boolean };
};
type TableDie = { purpose: Purpose; faces: number[]; by?: string };
type Reaction = { reaction: string; by?: string; blow?: number };
type Names = { [key: string]: string };
type Die = {
  roll?: number;
  action?: number;
  step?: string;
  faces?: number[];
  source: "table" | "program";
  secret?: true;
  late?: true;
  counter?: number;
  nonce?: string;
};
type OptionalRule = "death" | "dodge" | "alpha-initiative" | "basic" | "errata" | "focus" | "scales";
type Power = {
  name: string;
  kind: "spell" | "attack";
  pm: number;
  fa?: { stats: Stat[]; dice: number; bonus: number };
  damageType?: DamageType;
  resist?: { modifier: number; condition: "cegado" | "dormindo" | "indefeso" | "paralisado"; rounds?: number };
};
type Modifier = { on: Stat | "FA" | "FD"; amount: number };
type Stat = "A" | "F" | "H" | "PdF" | "R";
type Difficulty = "easy" | "hard" | "normal";
type TraitUse = { trait: string; level?: number; pm?: number };
type DamageType =
  "corte" | "eletrico" | "esmagamento" | "fogo" | "frio" | "magia" | "perfuracao" | "quimico" | "sonico";
type Travel = "driving" | "foot" | "piloting";
type Terrain = "closed" | "open" | "tight";
type Profile = {
  sheet: Sheet;
  maxPv: number;
  maxPm: number;
  traits: Trait[];
  damage: { F: DamageType[]; PdF: DamageType[] };
};
type Effect = { id: string; level?: number; options?: string[]; by?: string; lastRound?: number };
type Due = { by: null | string; purpose: Purpose; count?: number; reactions?: string[]; blow?: number };
type Purpose = "damage" | "death" | "dodge" | "fa" | "fd" | "gap" | "initiative" | "test";
type Term = { source: string; value: number; on?: Stat; times?: number; of?: string };
type AuditedRoll = {
  number: number;
  action: number;
  by: null | string;
  purpose: Purpose | null;
  faces?: number[];
  terms?: Term[];
  source: "table" | "program";
  counter?: number;
  nonce?: string;
  late?: true;
  status: "struck-out" | "held" | "standing" | "unused";
  disputed: boolean;
  history: {
    commit: number;
    what: "struck-out" | "rolled" | "disputed" | "upheld" | "corrected" | "rerolled" | "recomputed" | "restored";
    faces?: number[];
    total?: number;
    source?: "table" | "program";
    reason?: string;
    by?: string;
    recordOnly?: true;
  }[];
  skill?: string;
  secret?: true;
  total?: number;
  target?: number;
  success?: boolean;
  critical?: true;
};
type AuditedRuling = {
  commit: number;
  time: string;
  through: number;
  replayed: number[];
  held: number[];
  retyped?: { before: Declaration; after: Declaration };
  totals: { roll: number; before: number; after: number }[];
  changes: Change[];
  faces?: number[];
  reason?: string;
  roll?: number;
  secret?: true;
  from?: number[];
  ruling: "correct" | "drop" | "reroll" | "restore" | "resume" | "rewrite" | "undo" | "uphold" | "void";
  actions: number[];
  recordOnly?: true;
};
type CharacterState = {
  id: string;
  name: string;
  owner: "gm" | "player";
  fallen: boolean;
  effects: { id: string; level?: number; options?: string[]; lastRound?: number }[];
  pv?: number;
  pm?: number;
  maxPv?: number;
  maxPm?: number;
  stats?: { A: number; F: number; H: number; PdF: number; R: number };
  scale?: "kami" | "kiodai" | "ningen" | "sugoi";
  damage?: { F?: string; PdF?: string };
  traits?: { text: string; id?: string; automated: boolean }[];
  modifiers?: { on: Stat | "FA" | "FD"; amount: number; lastRound?: number }[];
};
type Tally = {
  dice: number;
  counts: number[];
  mean: null | number;
  expected: { each: number; low: number; high: number };
  chiSquared: null | number;
  p: null | number;
  verdict: "too-few" | "fair" | "unusual";
};
type SheetWarning =
  | { line?: number; name?: string; code: "sheet-skipped"; text: string }
  | { line?: number; name?: string; code: "sheet-skipped-more"; count: number }
  | { line?: number; name?: string; code: "sheet-column"; text: string }
  | { line?: number; name?: string; code: "sheet-near-miss"; text: string; likely: string };
type Mistake =
  | SheetProblem
  | { code: "line-unknown"; word: string; likely?: string }
  | {
      code: "line-expected";
      expected:
        | "number"
        | "faces"
        | "test"
        | "reaction"
        | "power"
        | "text"
        | "rounds"
        | "pool"
        | "hours"
        | "modifier"
        | "sides"
        | "damageType"
        | "terrain"
        | "scope"
        | "roll"
        | "action"
        | "name"
        | "vehicle"
        | "end"
        | "parties"
        | "formula"
        | "attackStat"
        | "hiddenPower"
        | "what"
        | "rollOrAction"
        | "actionLine"
        | "rule"
        | "chaseClause"
        | "label"
        | "noDice"
        | "quote"
        | "bracket";
      found: string;
    }
  | { code: "line-unknown-name"; name: string; likely?: string }
  | { code: "line-ambiguous-name"; name: string; choices: string[] }
  | { code: "line-nameless-sheet" }
  | { code: "line-no-files" }
  | { code: "line-unreadable-file"; path: string; cause: string };
type Trait = { text: string; id?: string; level?: number; options?: string[] };
type SheetProblem =
  | { line?: number; name?: string; code: "sheet-none" }
  | { line?: number; name?: string; code: "sheet-several"; count: number }
  | { line?: number; name?: string; code: "sheet-victory" }
  | { line?: number; name?: string; code: "sheet-missing"; stats: Stat[] }
  | { line?: number; name?: string; code: "sheet-ambiguous"; text: string }
  | { line?: number; name?: string; code: "sheet-twice"; first: string; second: string }
  | { line?: number; name?: string; code: "sheet-too-low"; text: string; least: number }
  | {
      line?: number;
      name?: string;
      code: "sheet-limit";
      limit: "pool" | "name" | "characteristic" | "line" | "participants" | "fileBytes";
      text: string;
    }
  | { line?: number; name?: string; code: "sheet-scale"; text: string }
  | { line?: number; name?: string; code: "sheet-csv-quote" }
  | { line?: number; name?: string; code: "sheet-csv-cells"; cells: number; columns: number }
  | { line?: number; name?: string; code: "sheet-json"; detail: string }
  | { line?: number; name?: string; code: "sheet-not-actor"; field: string };
export {};
