// The types of "sumula" in release 1.1.0, as plain structure. Never write them again: mend the program.

export type Command =
  | ChooseRules
  | DropRules
  | InstallPack
  | AddCharacters
  | ChangeSheet
  | AdjustSheet
  | RenameCharacter
  | SetOwner
  | LinkCharacter
  | TakeForm
  | RetireCharacter
  | DefinePower
  | DefineCondition
  | Narrate
  | AddModifiers
  | RemoveModifiers
  | Adjust
  | ChangePoints
  | ChangeItems
  | SetCondition
  | SwitchOn
  | SwitchOff
  | Rest
  | TestCharacteristic
  | TestSkill
  | RollDice
  | RollFormula
  | StartFight
  | RollInitiative
  | Attack
  | Pass
  | Wait
  | Flee
  | Focus
  | UseTrait
  | CastSpell
  | JoinFight
  | LeaveFight
  | StartChase
  | StartRace
  | DeclareManoeuvre
  | PlaceObstacle
  | EndEncounter
  | Answer
  | CorrectRoll
  | Reroll
  | VoidRoll
  | VoidAction
  | RewriteAction
  | RestoreAction
  | Undo
  | Resume
  | Drop
  | { type: "Dispute"; roll: number; reason?: string }
  | { type: "Uphold"; roll: number; reason?: string }
  | { type: "SetDice"; physical: boolean }
  | { type: "SetScreen"; screen: boolean }
  | { type: "StartSession"; title?: string }
  | RevealSeed;
export type Declaration =
  | ChooseRules
  | DropRules
  | InstallPack
  | AddCharacters
  | ChangeSheet
  | AdjustSheet
  | RenameCharacter
  | SetOwner
  | LinkCharacter
  | TakeForm
  | RetireCharacter
  | DefinePower
  | DefineCondition
  | Narrate
  | AddModifiers
  | RemoveModifiers
  | Adjust
  | ChangePoints
  | ChangeItems
  | SetCondition
  | SwitchOn
  | SwitchOff
  | Rest
  | TestCharacteristic
  | TestSkill
  | RollDice
  | RollFormula
  | StartFight
  | RollInitiative
  | Attack
  | Pass
  | Wait
  | Flee
  | Focus
  | UseTrait
  | CastSpell
  | JoinFight
  | LeaveFight
  | StartChase
  | StartRace
  | DeclareManoeuvre
  | PlaceObstacle
  | EndEncounter;
export type Event =
  | RulesChosen
  | RulesDropped
  | PackInstalled
  | CharacterAdded
  | { type: "CharacterRevealed"; character: string; name: string }
  | SheetChanged
  | CharacterRenamed
  | OwnerChanged
  | CharacterLinked
  | FormTaken
  | { type: "CharacterRetired"; character: string }
  | PowerDefined
  | ConditionDefined
  | { type: "Narrated"; text: string }
  | ModifierAdded
  | ModifierEnded
  | EffectStarted
  | EffectEnded
  | UseCounted
  | PoolChanged
  | CounterChanged
  | { type: "CharacterFell"; character: string; reeling?: true }
  | { type: "CharacterRose"; character: string }
  | { type: "Rested"; hours: number }
  | RollCalled
  | { type: "RollAnswered" }
  | RollMade
  | RollWaived
  | { type: "FightStarted"; sides: { id: string; name: string }[][] }
  | FighterJoined
  | { type: "FighterLeft"; character: string }
  | { type: "InitiativeAwaited" }
  | InitiativeRolled
  | { type: "OrderSet"; order: string[][] }
  | { type: "RoundStarted"; round: number }
  | { type: "TurnGiven"; toAct: string[]; step: string }
  | { type: "TurnLost"; character: string }
  | { type: "TurnPassed"; character: string }
  | { type: "TurnDelayed"; character: string }
  | { type: "FlightTried"; character: string }
  | { type: "StepClosed" }
  | OverridesApplied
  | AttackDeclared
  | TraitUsed
  | SpellCast
  | LeftToTheGm
  | { type: "ReactionChosen"; character: string; reaction: string }
  | BlowResolved
  | ChaseStarted
  | RaceStarted
  | GapSet
  | GapChanged
  | RunnerMoved
  | RunnerJoined
  | { type: "RunnerLeft"; character: string }
  | TeamOut
  | ManoeuvreDeclared
  | ContestDecided
  | { type: "ChaseWon"; side: number }
  | { type: "TerrainChanged"; terrain: "closed" | "open" | "tight" }
  | ObstacleMet
  | { type: "RunnerCollided"; character: string }
  | { type: "AttacksOpened"; toAct: string[] }
  | EncounterEnded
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
      ruling: Ruling;
      actions: number[];
      roll?: number;
      from?: number[];
      faces?: number[];
      reason?: string;
      recordOnly?: true;
      continues?: true;
      secret?: true;
    }
  | { type: "Rewound"; to: number }
  | { type: "QueueChanged"; held: number[] };
export type GameEvent =
  | RulesChosen
  | RulesDropped
  | PackInstalled
  | CharacterAdded
  | { type: "CharacterRevealed"; character: string; name: string }
  | SheetChanged
  | CharacterRenamed
  | OwnerChanged
  | CharacterLinked
  | FormTaken
  | { type: "CharacterRetired"; character: string }
  | PowerDefined
  | ConditionDefined
  | { type: "Narrated"; text: string }
  | ModifierAdded
  | ModifierEnded
  | EffectStarted
  | EffectEnded
  | UseCounted
  | PoolChanged
  | CounterChanged
  | { type: "CharacterFell"; character: string; reeling?: true }
  | { type: "CharacterRose"; character: string }
  | { type: "Rested"; hours: number }
  | RollCalled
  | { type: "RollAnswered" }
  | RollMade
  | RollWaived
  | { type: "FightStarted"; sides: { id: string; name: string }[][] }
  | FighterJoined
  | { type: "FighterLeft"; character: string }
  | { type: "InitiativeAwaited" }
  | InitiativeRolled
  | { type: "OrderSet"; order: string[][] }
  | { type: "RoundStarted"; round: number }
  | { type: "TurnGiven"; toAct: string[]; step: string }
  | { type: "TurnLost"; character: string }
  | { type: "TurnPassed"; character: string }
  | { type: "TurnDelayed"; character: string }
  | { type: "FlightTried"; character: string }
  | { type: "StepClosed" }
  | OverridesApplied
  | AttackDeclared
  | TraitUsed
  | SpellCast
  | LeftToTheGm
  | { type: "ReactionChosen"; character: string; reaction: string }
  | BlowResolved
  | ChaseStarted
  | RaceStarted
  | GapSet
  | GapChanged
  | RunnerMoved
  | RunnerJoined
  | { type: "RunnerLeft"; character: string }
  | TeamOut
  | ManoeuvreDeclared
  | ContestDecided
  | { type: "ChaseWon"; side: number }
  | { type: "TerrainChanged"; terrain: "closed" | "open" | "tight" }
  | ObstacleMet
  | { type: "RunnerCollided"; character: string }
  | { type: "AttacksOpened"; toAct: string[] }
  | EncounterEnded;
export type Id = string;
export type Lang = "en" | "pt";
export type Option = {
  command: Command2;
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
  rivals?: RivalOption[];
  refusal?: Refusal;
};
export type Refusal =
  | { code: "down"; name: string }
  | { code: "invalid-command"; path: string; detail: string }
  | Refusal2
  | { code: "out-of-range"; path: string; min?: number; max?: number }
  | { code: "bad-face" }
  | { code: "not-allowed" }
  | { code: "not-your-character" }
  | { code: "one-line" }
  | { code: "table-dice-not-allowed" }
  | { code: "unknown-rules-version"; version: number }
  | { code: "rules-fixed" }
  | Refusal3
  | Refusal4
  | Refusal5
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
  | Refusal6
  | { code: "id-taken" }
  | { code: "still-in-encounter"; name: string }
  | Refusal7
  | { code: "rest-too-short" }
  | { code: "dead"; name: string }
  | Refusal8
  | { code: "nothing-due" }
  | { code: "no-encounter" }
  | { code: "encounter-running" }
  | { code: "only-in-fight" }
  | { code: "only-in-chase" }
  | { code: "initiative-pending"; names: string[] }
  | { code: "initiative-done"; name?: string }
  | Refusal9
  | { code: "too-few-sides" }
  | { code: "named-twice"; name: string }
  | { code: "not-in-encounter"; name: string }
  | { code: "already-in-encounter"; name: string }
  | Refusal10
  | { code: "already-waiting"; name: string }
  | { code: "cannot-act"; name: string; what: string }
  | { code: "self-target"; name: string }
  | { code: "one-target" }
  | { code: "needs-target"; what: string }
  | { code: "escape-needs-gap" }
  | { code: "not-a-runner"; name: string }
  | { code: "wrong-side"; name: string; what: string }
  | Refusal11
  | Refusal12
  | { code: "same-side"; name: string }
  | { code: "charge-needs-pdf" }
  | { code: "too-few-racers" }
  | Refusal13
  | { code: "rival-is-nearest"; rival: string }
  | { code: "wins-at-once"; what: string }
  | { code: "wrong-way"; what: string; rival: string; ahead: boolean }
  | Refusal14
  | { code: "trait-missing"; name: string; what: string }
  | { code: "trait-not-automated"; what: string }
  | { code: "trait-misused"; what: string }
  | Refusal15
  | { code: "traits-clash"; what: string; other: string }
  | { code: "too-many"; what: string; max: number }
  | Refusal16
  | { code: "over-magic-limit"; what: string; pm: number; max: number }
  | Refusal17
  | { code: "not-near-death"; name: string; what: string }
  | { code: "no-magic"; name: string }
  | Refusal18
  | { code: "only-on-self"; what: string }
  | { code: "already-on"; name: string; what: string }
  | { code: "not-on"; name: string; what: string }
  | { code: "damage-needs-foe" }
  | { code: "empty-power" }
  | { code: "bad-shares" }
  | { code: "dodge-hopeless"; name: string }
  | { code: "no-dodges-left"; name: string }
  | { code: "reaction-unused"; what: string }
  | Refusal19
  | Refusal20
  | Refusal21
  | { code: "no-such-roll"; roll: number; last: number }
  | Refusal22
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
  spells?: string[];
};
export type Viewer = "gm" | "players";
export type Checkpoint<T> = { value: T; cursor: number; key: string; earlier: { cursor: number; value: T }[] };
export type Commit = {
  n: number;
  time: string;
  by: { role: "gm" | "player"; name?: string };
  request?: string;
  rules: number;
  command?:
    | ChooseRules
    | DropRules
    | InstallPack
    | AddCharacters
    | ChangeSheet
    | AdjustSheet
    | RenameCharacter
    | SetOwner
    | LinkCharacter
    | TakeForm
    | RetireCharacter
    | DefinePower
    | DefineCondition
    | Narrate
    | AddModifiers
    | RemoveModifiers
    | Adjust
    | ChangePoints
    | ChangeItems
    | SetCondition
    | SwitchOn
    | SwitchOff
    | Rest
    | TestCharacteristic
    | TestSkill
    | RollDice
    | RollFormula
    | StartFight
    | RollInitiative
    | Attack
    | Pass
    | Wait
    | Flee
    | Focus
    | UseTrait
    | CastSpell
    | JoinFight
    | LeaveFight
    | StartChase
    | StartRace
    | DeclareManoeuvre
    | PlaceObstacle
    | EndEncounter
    | Answer
    | CorrectRoll
    | Reroll
    | VoidRoll
    | VoidAction
    | RewriteAction
    | RestoreAction
    | Undo
    | Resume
    | Drop
    | { type: "Dispute"; roll: number; reason?: string }
    | { type: "Uphold"; roll: number; reason?: string }
    | { type: "SetDice"; physical: boolean }
    | { type: "SetScreen"; screen: boolean }
    | { type: "StartSession"; title?: string }
    | RevealSeed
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
export type Doubt =
  | { code: "abandoned-dice" | "hidden-dice" | "table-dice" | "unrevealed-dice"; rolls: number }
  | { code: "abandoned-seeds"; commits: number[] }
  | { code: "unused-nonces"; commits: number[] }
  | { code: "hidden-decisions" | "no-receipt" }
  | { code: "after-receipt"; commits: number };
export declare class Failure extends Error {
  readonly name: "Failure";
  readonly trouble: Trouble;
  constructor(trouble: Trouble, options?: ErrorOptions);
}
export type FeedMessage =
  | FeedMessage2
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
export type FeedOptions = { after?: number; hash?: string; as?: Viewer; follow?: boolean; signal?: AbortSignal };
export type Flaw =
  | Flaw2
  | { commit: number; code: "out-of-order"; found: number }
  | Flaw3
  | Flaw4
  | Flaw5
  | { commit: number; code: "die"; stored: number[]; drawn: number[] }
  | { commit: number; code: "nonces-damaged"; detail: string }
  | { commit: number; code: "faces"; roll: number }
  | { commit: number; code: "receipt-cut"; length: number };
export type PlayOptions = {
  load?: (path: string) => string;
  ask?: boolean;
  dice?: Dice[];
  nonce?: string;
  scope?: "record" | "replay";
  progress?: (done: number, total: number) => void;
  id?: string;
  expected?: number;
  sender?: Sender;
};
export type Problem =
  | { code: "down"; name: string }
  | { code: "invalid-command"; path: string; detail: string }
  | Refusal2
  | { code: "out-of-range"; path: string; min?: number; max?: number }
  | { code: "bad-face" }
  | { code: "not-allowed" }
  | { code: "not-your-character" }
  | { code: "one-line" }
  | { code: "table-dice-not-allowed" }
  | { code: "unknown-rules-version"; version: number }
  | { code: "rules-fixed" }
  | Refusal3
  | Refusal4
  | Refusal5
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
  | Refusal6
  | { code: "id-taken" }
  | { code: "still-in-encounter"; name: string }
  | Refusal7
  | { code: "rest-too-short" }
  | { code: "dead"; name: string }
  | Refusal8
  | { code: "nothing-due" }
  | { code: "no-encounter" }
  | { code: "encounter-running" }
  | { code: "only-in-fight" }
  | { code: "only-in-chase" }
  | { code: "initiative-pending"; names: string[] }
  | { code: "initiative-done"; name?: string }
  | Refusal9
  | { code: "too-few-sides" }
  | { code: "named-twice"; name: string }
  | { code: "not-in-encounter"; name: string }
  | { code: "already-in-encounter"; name: string }
  | Refusal10
  | { code: "already-waiting"; name: string }
  | { code: "cannot-act"; name: string; what: string }
  | { code: "self-target"; name: string }
  | { code: "one-target" }
  | { code: "needs-target"; what: string }
  | { code: "escape-needs-gap" }
  | { code: "not-a-runner"; name: string }
  | { code: "wrong-side"; name: string; what: string }
  | Refusal11
  | Refusal12
  | { code: "same-side"; name: string }
  | { code: "charge-needs-pdf" }
  | { code: "too-few-racers" }
  | Refusal13
  | { code: "rival-is-nearest"; rival: string }
  | { code: "wins-at-once"; what: string }
  | { code: "wrong-way"; what: string; rival: string; ahead: boolean }
  | Refusal14
  | { code: "trait-missing"; name: string; what: string }
  | { code: "trait-not-automated"; what: string }
  | { code: "trait-misused"; what: string }
  | Refusal15
  | { code: "traits-clash"; what: string; other: string }
  | { code: "too-many"; what: string; max: number }
  | Refusal16
  | { code: "over-magic-limit"; what: string; pm: number; max: number }
  | Refusal17
  | { code: "not-near-death"; name: string; what: string }
  | { code: "no-magic"; name: string }
  | Refusal18
  | { code: "only-on-self"; what: string }
  | { code: "already-on"; name: string; what: string }
  | { code: "not-on"; name: string; what: string }
  | { code: "damage-needs-foe" }
  | { code: "empty-power" }
  | { code: "bad-shares" }
  | { code: "dodge-hopeless"; name: string }
  | { code: "no-dodges-left"; name: string }
  | { code: "reaction-unused"; what: string }
  | Refusal19
  | Refusal20
  | Refusal21
  | { code: "no-such-roll"; roll: number; last: number }
  | Refusal22
  | { code: "no-such-action"; action: number; last: number }
  | { code: "no-dispute"; roll: number }
  | { code: "struck-out"; action: number }
  | { code: "not-struck-out"; action: number }
  | { code: "nothing-to-undo" }
  | { code: "nothing-held" }
  | { code: "too-few-held"; held: number }
  | { code: "still-held"; action: number; behind: number }
  | { code: "reroll-physical" }
  | { code: "crosses-session"; actions: number }
  | { code: "conflict"; expected: number; actual: number }
  | { code: "line-unknown"; word: string; likely?: string }
  | Problem2
  | { code: "line-unknown-name"; name: string; likely?: string }
  | { code: "line-ambiguous-name"; name: string; choices: string[] }
  | { code: "line-other-die"; die: string }
  | { code: "line-nameless-sheet" }
  | { code: "line-no-files" }
  | { code: "line-unreadable-file"; path: string; cause: string }
  | Problem3
  | Problem4
  | Problem5
  | Problem6
  | Problem7
  | Problem8
  | Problem9
  | Problem10
  | Problem11
  | Problem12
  | Problem13
  | Problem14
  | Problem15
  | Problem16;
export type Projection<T> = {
  initial: T;
  fold(value: T, event: GameEvent, message: FeedMessage2): T;
  version?: number | string;
};
export type ProjectOptions<T> = {
  from?: { value: T; cursor: number; key: string; earlier: { cursor: number; value: T }[] };
  as?: Viewer;
  at?: number;
};
export type Result =
  { ok: true; commits: Commit[]; warnings: Warnings[]; repeated?: true; missing?: MissingDie2 } | Result2;
export type Sender =
  { role: "gm"; name?: string } | { role: "player"; name?: string; characters: string[]; tableDice?: boolean };
export type SendOptions = { id?: string; expected?: number; sender?: Sender };
export type Trouble =
  | { code: "already-exists" | "busy" | "disk-full" | "not-an-adventure" | "not-found" | "read-only"; where: string }
  | { code: "damaged" | "unreachable"; where: string; detail: string }
  | { code: "file-moved" | "not-an-export" | "players-export" | "unreadable" | "write-failed"; where: string }
  | { code: "log-replaced" | "timed-out"; where: string }
  | { code: "untrusted-certificate"; where: string; detail: string }
  | { code: "not-utf8"; where: string; encoding: string }
  | { code: "export-not-writable" | "export-resaved" | "players-only"; where: string }
  | { code: "bad-url" }
  | { code: "bad-adventure-name"; max: number }
  | { code: "newer-format"; format: number }
  | { code: "newer-rules"; version: number }
  | { code: "no-such-commit"; commit: number; last: number }
  | { code: "no-such-session"; session: string }
  | { code: "conflict"; expected: number; actual: number };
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
      nonces?: { used: number; unused: number };
      unproven: Doubt[];
    }
  | { ok: false; problem: Flaw };
export type VerifyOptions = {
  as?: Viewer;
  receipt?: string;
  nonces?: string;
  progress?(done: number, total: number): void;
};
export type Audit = {
  rolls: {
    number: number;
    action: number;
    by: null | string;
    purpose: "damage" | "death" | "dodge" | "fa" | "fd" | "gap" | "initiative" | "test" | null;
    faces?: number[];
    terms?: Terms[];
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
    ruling: Ruling;
    actions: number[];
    recordOnly?: true;
  }[];
  spent: { commit: number; dice: Die[] }[];
  redeclared: { struck: number; again: number; by: null | string }[];
  seeds: (
    | { commit: number; type: "SeedCommitted"; stream: "open" | "secret"; hash: string }
    | { commit: number; type: "SeedRevealed"; stream: "open" | "secret"; seed: string; reason?: string }
    | { commit: number; type: "SeedAbandoned"; stream: "open" | "secret" }
  )[];
  names: Names;
};
export type AuditOptions = {
  roll?: number;
  last?: number;
  since?: number;
  progress?(done: number, total: number): void;
  as?: Viewer;
  session?: number | string;
  at?: number;
};
export type Change =
  | {
      what: "gap" | "pe" | "pm" | "position" | "pv" | "round" | "temporaryPv";
      name?: string;
      before: null | number;
      after: null | number;
    }
  | {
      what: "fate";
      name?: string;
      before: "caught" | "down" | "escaped" | "holding" | "left" | null;
      after: "caught" | "down" | "escaped" | "holding" | "left" | null;
    }
  | { what: "fallen" | "over" | "present"; name?: string; before: boolean; after: boolean }
  | { what: "modifiers" | "sheet"; name?: string; before: string; after: string }
  | { what: "effects" | "toAct" | "winners"; name?: string; before: string[]; after: string[] };
export type Passage =
  | { kind: "session"; number: number; title: string }
  | { kind: "action"; action: number; commit: number; events: GameEvent[]; names: Names; session: number };
export type ReadOptions = { as?: Viewer; session?: number | string; at?: number };
export type Session = { number: number; title: string; time: string };
export type SessionSummary = {
  actions: number;
  encounters: { kind: "chase" | "fight" | "race"; action: number; commit: number; sides: string[][] }[];
  characters: { id: string; name: string; dealt: number; taken: number; criticals: number }[];
  rulings: number;
  receipt: string;
  number: number;
  title: string;
  time: string;
};
export type State = {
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
    modifiers?: Modifiers2[];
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
  due: null | Due;
  held: number;
  heldActions: number[];
  heldBecause:
    | null
    | { code: "down"; name: string }
    | { code: "invalid-command"; path: string; detail: string }
    | Refusal2
    | { code: "out-of-range"; path: string; min?: number; max?: number }
    | { code: "bad-face" }
    | { code: "not-allowed" }
    | { code: "not-your-character" }
    | { code: "one-line" }
    | { code: "table-dice-not-allowed" }
    | { code: "unknown-rules-version"; version: number }
    | { code: "rules-fixed" }
    | Refusal3
    | Refusal4
    | Refusal5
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
    | Refusal6
    | { code: "id-taken" }
    | { code: "still-in-encounter"; name: string }
    | Refusal7
    | { code: "rest-too-short" }
    | { code: "dead"; name: string }
    | Refusal8
    | { code: "nothing-due" }
    | { code: "no-encounter" }
    | { code: "encounter-running" }
    | { code: "only-in-fight" }
    | { code: "only-in-chase" }
    | { code: "initiative-pending"; names: string[] }
    | { code: "initiative-done"; name?: string }
    | Refusal9
    | { code: "too-few-sides" }
    | { code: "named-twice"; name: string }
    | { code: "not-in-encounter"; name: string }
    | { code: "already-in-encounter"; name: string }
    | Refusal10
    | { code: "already-waiting"; name: string }
    | { code: "cannot-act"; name: string; what: string }
    | { code: "self-target"; name: string }
    | { code: "one-target" }
    | { code: "needs-target"; what: string }
    | { code: "escape-needs-gap" }
    | { code: "not-a-runner"; name: string }
    | { code: "wrong-side"; name: string; what: string }
    | Refusal11
    | Refusal12
    | { code: "same-side"; name: string }
    | { code: "charge-needs-pdf" }
    | { code: "too-few-racers" }
    | Refusal13
    | { code: "rival-is-nearest"; rival: string }
    | { code: "wins-at-once"; what: string }
    | { code: "wrong-way"; what: string; rival: string; ahead: boolean }
    | Refusal14
    | { code: "trait-missing"; name: string; what: string }
    | { code: "trait-not-automated"; what: string }
    | { code: "trait-misused"; what: string }
    | Refusal15
    | { code: "traits-clash"; what: string; other: string }
    | { code: "too-many"; what: string; max: number }
    | Refusal16
    | { code: "over-magic-limit"; what: string; pm: number; max: number }
    | Refusal17
    | { code: "not-near-death"; name: string; what: string }
    | { code: "no-magic"; name: string }
    | Refusal18
    | { code: "only-on-self"; what: string }
    | { code: "already-on"; name: string; what: string }
    | { code: "not-on"; name: string; what: string }
    | { code: "damage-needs-foe" }
    | { code: "empty-power" }
    | { code: "bad-shares" }
    | { code: "dodge-hopeless"; name: string }
    | { code: "no-dodges-left"; name: string }
    | { code: "reaction-unused"; what: string }
    | Refusal19
    | Refusal20
    | Refusal21
    | { code: "no-such-roll"; roll: number; last: number }
    | Refusal22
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
};
export type Statistics = {
  all: { table: Tally; program: Tally; struckOut: Tally; hidden: number };
  rollers: { table: Tally; program: Tally; struckOut: Tally; hidden: number; name: null | string }[];
};
export type ExportFormat = "csv" | "html" | "jsonl" | "md" | "script";
export type ExportOptions = {
  as: Viewer;
  lang?: Lang;
  session?: number | string;
  progress?(done: number, total: number): void;
};
export declare const exportFormats: readonly ["jsonl", "csv", "md", "html", "script"];
export type Search = { character?: string; purpose?: Purpose; text?: string; lang?: Lang };
export type EntryInfo = {
  id: string;
  kind: "condition" | "item" | "manoeuvre" | "race" | "skill" | "spell" | "trait";
  name: { pt: string; en: string };
  aliases: string[];
  about: { pt: string; en: string };
  support: "assisted" | "automated" | "story";
  doubtful: boolean;
  pack?: string;
  facts: { pt: string[]; en: string[] };
  settable?: true;
};
export type StoryLine = {
  level: "deed" | "detail" | "narration" | "note" | "scene";
  line: { text: string; tone?: "bad" | "critical" | "die" | "dim" | "good" | "name" | "number" | "text" | "total" }[];
  roll?: number;
};
export type Adventure = {
  send(command: Command, options?: SendOptions): Promise<Result>;
  play(script: string, options?: PlayOptions): Promise<Result>;
  preview(
    input:
      | string
      | ChooseRules
      | DropRules
      | InstallPack
      | AddCharacters
      | ChangeSheet
      | AdjustSheet
      | RenameCharacter
      | SetOwner
      | LinkCharacter
      | TakeForm
      | RetireCharacter
      | DefinePower
      | DefineCondition
      | Narrate
      | AddModifiers
      | RemoveModifiers
      | Adjust
      | ChangePoints
      | ChangeItems
      | SetCondition
      | SwitchOn
      | SwitchOff
      | Rest
      | TestCharacteristic
      | TestSkill
      | RollDice
      | RollFormula
      | StartFight
      | RollInitiative
      | Attack
      | Pass
      | Wait
      | Flee
      | Focus
      | UseTrait
      | CastSpell
      | JoinFight
      | LeaveFight
      | StartChase
      | StartRace
      | DeclareManoeuvre
      | PlaceObstacle
      | EndEncounter
      | Answer
      | CorrectRoll
      | Reroll
      | VoidRoll
      | VoidAction
      | RewriteAction
      | RestoreAction
      | Undo
      | Resume
      | Drop
      | { type: "Dispute"; roll: number; reason?: string }
      | { type: "Uphold"; roll: number; reason?: string }
      | { type: "SetDice"; physical: boolean }
      | { type: "SetScreen"; screen: boolean }
      | { type: "StartSession"; title?: string }
      | RevealSeed,
    options?: PlayOptions,
  ): Promise<Preview>;
  head(): Promise<number>;
  state(options?: { as?: Viewer; at?: number }): Promise<State>;
  receipt(options?: { at?: number }): Promise<string>;
  options(character: string, options?: { sender?: Sender; odds?: boolean }): Promise<OptionWithOdds[]>;
  entries(options?: { as?: Viewer; name?: string }): Promise<EntryInfo[]>;
  complete(line: string, options?: { as?: Viewer; lang?: Lang }): Promise<string[]>;
  save(key: string, value: unknown): Promise<void>;
  saved<T = unknown>(key: string): Promise<T | undefined>;
  story(options?: {
    as?: Viewer;
    session?: number | string;
    at?: number;
    character?: string;
    purpose?: Purpose;
    text?: string;
    lang?: Lang;
    last?: number;
  }): AsyncGenerator<Passage>;
  audit(options?: {
    roll?: number;
    last?: number;
    since?: number;
    progress?(done: number, total: number): void;
    as?: Viewer;
    session?: number | string;
    at?: number;
    character?: string;
    purpose?: Purpose;
    text?: string;
    lang?: Lang;
  }): Promise<Audit>;
  sessions(options?: { at?: number }): Promise<Session[]>;
  summary(options?: ReadOptions): Promise<SessionSummary>;
  statistics(options?: ReadOptions): Promise<Statistics>;
  verify(options?: VerifyOptions): Promise<Verification>;
  export(format: "csv" | "html" | "jsonl" | "md" | "script", options: ExportOptions): AsyncGenerator<string>;
  commits(options?: { as?: Viewer; after?: number }): AsyncGenerator<Commit>;
  feed(options?: FeedOptions): AsyncGenerator<FeedMessage, void>;
  project<T>(
    projection: { initial: T; fold(value: T, event: GameEvent, message: FeedMessage2): T; version?: number | string },
    options?: {
      from?: { value: T; cursor: number; key: string; earlier: { cursor: number; value: T }[] };
      as?: Viewer;
      at?: number;
    },
  ): Promise<{ value: T; cursor: number; key: string; earlier: { cursor: number; value: T }[] }>;
  watch(listener: () => void): () => void;
  close(): Promise<void>;
};
export type OpenOptions = { create?: boolean; now?(): Date; newSeed?(): string; newId?(): string };
export type Preview =
  | Result2
  | {
      ok: true;
      commits: Commit[];
      warnings: Warnings[];
      repeated?: true;
      missing?: MissingDie2;
      state: State;
      changes: Change[];
    };
export type Collection = {
  names(): Promise<string[]>;
  open(name: string, options?: OpenOptions): Promise<Adventure>;
  close(): Promise<void>;
};
export declare const openCollection: (location: string) => Promise<Collection>;
export declare const explain: (
  said:
    | { code: "down"; name: string }
    | { code: "invalid-command"; path: string; detail: string }
    | Refusal2
    | { code: "out-of-range"; path: string; min?: number; max?: number }
    | { code: "bad-face" }
    | { code: "not-allowed" }
    | { code: "not-your-character" }
    | { code: "one-line" }
    | { code: "table-dice-not-allowed" }
    | { code: "unknown-rules-version"; version: number }
    | { code: "rules-fixed" }
    | Refusal3
    | Refusal4
    | Refusal5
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
    | Refusal6
    | { code: "id-taken" }
    | { code: "still-in-encounter"; name: string }
    | Refusal7
    | { code: "rest-too-short" }
    | { code: "dead"; name: string }
    | Refusal8
    | { code: "nothing-due" }
    | { code: "no-encounter" }
    | { code: "encounter-running" }
    | { code: "only-in-fight" }
    | { code: "only-in-chase" }
    | { code: "initiative-pending"; names: string[] }
    | { code: "initiative-done"; name?: string }
    | Refusal9
    | { code: "too-few-sides" }
    | { code: "named-twice"; name: string }
    | { code: "not-in-encounter"; name: string }
    | { code: "already-in-encounter"; name: string }
    | Refusal10
    | { code: "already-waiting"; name: string }
    | { code: "cannot-act"; name: string; what: string }
    | { code: "self-target"; name: string }
    | { code: "one-target" }
    | { code: "needs-target"; what: string }
    | { code: "escape-needs-gap" }
    | { code: "not-a-runner"; name: string }
    | { code: "wrong-side"; name: string; what: string }
    | Refusal11
    | Refusal12
    | { code: "same-side"; name: string }
    | { code: "charge-needs-pdf" }
    | { code: "too-few-racers" }
    | Refusal13
    | { code: "rival-is-nearest"; rival: string }
    | { code: "wins-at-once"; what: string }
    | { code: "wrong-way"; what: string; rival: string; ahead: boolean }
    | Refusal14
    | { code: "trait-missing"; name: string; what: string }
    | { code: "trait-not-automated"; what: string }
    | { code: "trait-misused"; what: string }
    | Refusal15
    | { code: "traits-clash"; what: string; other: string }
    | { code: "too-many"; what: string; max: number }
    | Refusal16
    | { code: "over-magic-limit"; what: string; pm: number; max: number }
    | Refusal17
    | { code: "not-near-death"; name: string; what: string }
    | { code: "no-magic"; name: string }
    | Refusal18
    | { code: "only-on-self"; what: string }
    | { code: "already-on"; name: string; what: string }
    | { code: "not-on"; name: string; what: string }
    | { code: "damage-needs-foe" }
    | { code: "empty-power" }
    | { code: "bad-shares" }
    | { code: "dodge-hopeless"; name: string }
    | { code: "no-dodges-left"; name: string }
    | { code: "reaction-unused"; what: string }
    | Refusal19
    | Refusal20
    | Refusal21
    | { code: "no-such-roll"; roll: number; last: number }
    | Refusal22
    | { code: "no-such-action"; action: number; last: number }
    | { code: "no-dispute"; roll: number }
    | { code: "struck-out"; action: number }
    | { code: "not-struck-out"; action: number }
    | { code: "nothing-to-undo" }
    | { code: "nothing-held" }
    | { code: "too-few-held"; held: number }
    | { code: "still-held"; action: number; behind: number }
    | { code: "reroll-physical" }
    | { code: "crosses-session"; actions: number }
    | Failure
    | { code: "conflict"; expected: number; actual: number }
    | Flaw2
    | { commit: number; code: "out-of-order"; found: number }
    | Flaw3
    | Flaw4
    | Flaw5
    | { commit: number; code: "die"; stored: number[]; drawn: number[] }
    | { commit: number; code: "nonces-damaged"; detail: string }
    | { commit: number; code: "faces"; roll: number }
    | { commit: number; code: "receipt-cut"; length: number }
    | { code: "line-unknown"; word: string; likely?: string }
    | Problem2
    | { code: "line-unknown-name"; name: string; likely?: string }
    | { code: "line-ambiguous-name"; name: string; choices: string[] }
    | { code: "line-other-die"; die: string }
    | { code: "line-nameless-sheet" }
    | { code: "line-no-files" }
    | { code: "line-unreadable-file"; path: string; cause: string }
    | Problem3
    | Problem4
    | Problem5
    | Problem6
    | Problem7
    | Problem8
    | Problem9
    | Problem10
    | Problem11
    | Problem12
    | Problem13
    | Problem14
    | Problem15
    | Problem16
    | { line?: number; name?: string; code: "sheet-skipped"; text: string }
    | Warnings2
    | Warnings3
    | Warnings4
    | Warnings5
    | { line?: number; name?: string; code: "sheet-column"; text: string }
    | Warnings6,
  lang: Lang,
) => string;
export declare const wordsOf: (options: Options, lang: Lang) => string[];
export type JsonSchema = { [key: string]: unknown };
export declare const jsonSchemas: () => Promise<{ command: JsonSchema; event: JsonSchema }>;
export declare const openAdventure: (location?: string, options?: OpenOptions) => Promise<Adventure>;
export declare const importAdventure: (file: string, target: string, options?: CopyOptions) => Promise<Verification>;
export declare const moveAdventure: (from: string, to: string, options?: CopyOptions) => Promise<Verification>;
export declare const verifyAt: (location: string, options?: VerifyOptions) => Promise<Verification>;
export declare const styledWordsOf: (
  subject:
    | Options
    | { state: State; sheets?: boolean }
    | { option: OptionWithOdds }
    | { entry: EntryInfo }
    | { audit: Audit },
  lang: Lang,
) => StoryLine[];
type Rules = "alpha-initiative" | "basic" | "death" | "dodge" | "errata" | "focus" | "scales";
type Purpose = "damage" | "death" | "dodge" | "fa" | "fd" | "gap" | "initiative" | "test";
type Dice = { purpose: Purpose; faces: number[]; by?: string };
type ChooseRules = {
  type: "ChooseRules";
  rules: Rules[];
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type DropRules = {
  type: "DropRules";
  rules: Rules[];
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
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
type Names = { [key: string]: string };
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
    covers?: Names;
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
type InstallPack = {
  type: "InstallPack";
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  bundled?: "alpha";
  source?: string;
  pack?: {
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
};
type AddCharacters = {
  type: "AddCharacters";
  owner: "gm" | "player";
  sheet: Sheet;
  ids: string[];
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  numbered?: boolean;
};
type ChangeSheet = {
  type: "ChangeSheet";
  character: string;
  sheet: Sheet;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type AdjustSheet = {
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
};
type RenameCharacter = {
  type: "RenameCharacter";
  character: string;
  name: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type SetOwner = {
  type: "SetOwner";
  character: string;
  owner: "gm" | "player";
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type LinkCharacter = {
  type: "LinkCharacter";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  master?: string;
  asForm?: true;
};
type TakeForm = {
  type: "TakeForm";
  character: string;
  form: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type RetireCharacter = {
  type: "RetireCharacter";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type Fa = { stats: ("A" | "F" | "H" | "PdF" | "R")[]; dice: number; bonus: number };
type DamageType =
  "corte" | "eletrico" | "esmagamento" | "fogo" | "frio" | "magia" | "perfuracao" | "quimico" | "sonico";
type Resist = { modifier: number; condition: "cegado" | "dormindo" | "indefeso" | "paralisado"; rounds?: number };
type Power = { name: string; kind: "attack" | "spell"; pm: number; fa?: Fa; damageType?: DamageType; resist?: Resist };
type DefinePower = {
  type: "DefinePower";
  power: Power;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  asNew?: true;
};
type Modifiers = { on: "A" | "F" | "FA" | "FD" | "H" | "PdF" | "R"; amount: number };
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
type DefineCondition = {
  type: "DefineCondition";
  condition: Condition;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type Narrate = {
  type: "Narrate";
  text: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type AddModifiers = {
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
};
type RemoveModifiers = {
  type: "RemoveModifiers";
  character: string;
  modifiers: Modifiers[];
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type Adjust = {
  type: "Adjust";
  character: string;
  pool: "pm" | "pv";
  amount: number;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type ChangePoints = {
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
};
type ChangeItems = {
  type: "ChangeItems";
  character: string;
  item: string;
  amount: number;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type SetCondition = {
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
};
type SwitchOn = {
  type: "SwitchOn";
  character: string;
  trait: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  partner?: string;
};
type SwitchOff = {
  type: "SwitchOff";
  character: string;
  effect: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type Rest = {
  type: "Rest";
  hours: number;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  characters?: string[];
};
type TestCharacteristic = {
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
};
type TestSkill = {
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
};
type RollDice = {
  type: "RollDice";
  count: number;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  character?: string;
  modifier?: number;
};
type RollFormula = {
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
};
type StartFight = {
  type: "StartFight";
  sides: string[][];
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  surprised?: string[];
};
type RollInitiative = {
  type: "RollInitiative";
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  characters?: string[];
};
type Overrides = { modifiers?: Modifiers[]; fa?: Fa; damage?: number; extra?: true; free?: true };
type Attack = {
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
};
type Pass = {
  type: "Pass";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type Wait = {
  type: "Wait";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type Flee = {
  type: "Flee";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type Focus = {
  type: "Focus";
  character: string;
  stat: "F" | "PdF";
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type UseTrait = {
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
};
type CastSpell = {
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
};
type JoinFight = {
  type: "JoinFight";
  character: string;
  ally: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type LeaveFight = {
  type: "LeaveFight";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  others?: string[];
};
type StartChase = {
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
};
type StartRace = {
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
};
type DeclareManoeuvre = {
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
};
type PlaceObstacle = {
  type: "PlaceObstacle";
  character: string;
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  difficulty?: "hard" | "normal";
};
type EndEncounter = {
  type: "EndEncounter";
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
};
type Answer = {
  type: "Answer";
  dice?: Dice[];
  nonce?: string;
  reactions?: { reaction: string; by?: string; blow?: number }[];
  pace?: "ask" | "given" | "step" | "whole";
  character?: string;
};
type CorrectRoll = {
  type: "CorrectRoll";
  roll: number;
  faces: number[];
  dice?: Dice[];
  nonce?: string;
  reason?: string;
  scope?: "record" | "replay";
};
type Reroll = {
  type: "Reroll";
  roll: number;
  dice?: Dice[];
  nonce?: string;
  reason?: string;
  scope?: "record" | "replay";
};
type VoidRoll = {
  type: "VoidRoll";
  roll: number;
  dice?: Dice[];
  nonce?: string;
  reason?: string;
  scope?: "record" | "replay";
};
type VoidAction = {
  type: "VoidAction";
  action: number;
  dice?: Dice[];
  nonce?: string;
  reason?: string;
  scope?: "record" | "replay";
};
type RewriteAction = {
  type: "RewriteAction";
  action: number;
  declaration: Declaration;
  dice?: Dice[];
  nonce?: string;
  reason?: string;
  scope?: "record" | "replay";
};
type RestoreAction = {
  type: "RestoreAction";
  action: number;
  dice?: Dice[];
  nonce?: string;
  reason?: string;
  scope?: "record" | "replay";
  all?: true;
};
type Undo = { type: "Undo"; dice?: Dice[]; nonce?: string; reason?: string; scope?: "record" | "replay" };
type Resume = { type: "Resume"; dice?: Dice[]; nonce?: string; reason?: string };
type Drop = { type: "Drop"; dice?: Dice[]; nonce?: string; count?: "all" | number; reason?: string };
type RevealSeed = { type: "RevealSeed"; stream: "open" | "secret"; reason?: string };
type RulesChosen = { type: "RulesChosen"; rules: Rules[] };
type RulesDropped = { type: "RulesDropped"; rules: Rules[] };
type PackInstalled = { type: "PackInstalled"; name: string; hash: string; content?: string };
type Profile = {
  sheet: Sheet;
  maxPv: number;
  maxPm: number;
  traits: {
    text: string;
    id?: string;
    level?: number;
    options?: string[];
    support?: "assisted" | "story";
    grantedBy?: string;
  }[];
  damage: { F: DamageType[]; PdF: DamageType[] };
};
type CharacterAdded = {
  type: "CharacterAdded";
  character: string;
  name: string;
  owner: "gm" | "player";
  profile: Profile;
  copy?: { of: string; number: number };
};
type SheetChanged = { type: "SheetChanged"; character: string; profile: Profile; dropped?: string[] };
type CharacterRenamed = { type: "CharacterRenamed"; character: string; from: string; name: string };
type Effects = {
  id: string;
  lastRound?: number;
  untilTurnOf?: string;
  level?: number;
  options?: string[];
  held?: number;
  by?: string;
  against?: string;
};
type Modifiers2 = {
  on: "A" | "F" | "FA" | "FD" | "H" | "PdF" | "R";
  amount: number;
  lastRound?: number;
  untilTurnOf?: string;
};
type OwnerChanged = {
  type: "OwnerChanged";
  character: string;
  name: string;
  owner: "gm" | "player";
  fallen: boolean;
  effects: Effects[];
  sheet?: {
    profile: Profile;
    pv: number;
    pm: number;
    modifiers: Modifiers2[];
    used: { [key: string]: number };
    counters: { [key: string]: number };
    form?: { id: string; own: Sheet };
  };
};
type CharacterLinked = { type: "CharacterLinked"; character: string; master?: string; asForm?: true };
type FormTaken = { type: "FormTaken"; character: string; form: string; own?: Sheet };
type PowerDefined = { type: "PowerDefined"; power: Power };
type ConditionDefined = { type: "ConditionDefined"; condition: Condition };
type ModifierAdded = {
  type: "ModifierAdded";
  character: string;
  modifier: Modifiers;
  lastRound?: number;
  untilTurnOf?: string;
};
type ModifierEnded = { type: "ModifierEnded"; character: string; index: number; modifier: Modifiers };
type EffectStarted = { type: "EffectStarted"; character: string; effect: Effects };
type EffectEnded = { type: "EffectEnded"; character: string; effect: Effects };
type UseCounted = { type: "UseCounted"; character: string; counter: string; amount: number };
type PoolChanged = {
  type: "PoolChanged";
  character: string;
  pool: "pm" | "pv";
  from: number;
  to: number;
  cause: string;
};
type CounterChanged = {
  type: "CounterChanged";
  character: string;
  counter: string;
  from: number;
  to: number;
  cause: string;
};
type Due = { by: null | string; purpose: Purpose; count?: number; reactions?: string[]; blow?: number };
type RollCalled = { type: "RollCalled"; due: Due };
type Terms = {
  source: string;
  value: number;
  on?: "A" | "F" | "H" | "PdF" | "R";
  times?: number;
  of?: string;
  face?: number;
  passes?: true;
};
type RollMade = {
  type: "RollMade";
  by: null | string;
  purpose: Purpose;
  roll: number;
  skill?: string;
  label?: string;
  terms?: Terms[];
  total?: number;
  target?: number;
  success?: boolean;
  faces?: number[];
  critical?: true;
  secret?: true;
};
type RollWaived = {
  type: "RollWaived";
  by: null | string;
  purpose: Purpose;
  skill?: string;
  label?: string;
  terms?: Terms[];
  total?: number;
  target?: number;
  success?: boolean;
};
type FighterJoined = { type: "FighterJoined"; character: string; name: string; side: number };
type InitiativeRolled = { type: "InitiativeRolled"; character: string; total?: number; tiebreak?: number };
type OverridesApplied = { type: "OverridesApplied"; character: string; overrides: Overrides };
type AttackDeclared = {
  type: "AttackDeclared";
  character: string;
  stat: "F" | "PdF";
  targets: string[];
  extra?: true;
  using?: string[];
  damageType?: DamageType;
};
type TraitUsed = {
  type: "TraitUsed";
  character: string;
  targets: string[];
  extra?: true;
  trait?: string;
  stat?: "A" | "F" | "H" | "PdF" | "R";
};
type SpellCast = { type: "SpellCast"; character: string; spell: string; targets: string[]; extra?: true };
type LeftToTheGm = { type: "LeftToTheGm"; character: string; entry: string; note?: { pt: string; en: string } };
type BlowResolved = {
  type: "BlowResolved";
  target: string;
  outcome: "dodged" | "hurt" | "touched" | "unhurt";
  attacker?: string;
  margin?: number;
  damage?: number;
  changes?: Terms[];
  decided?: true;
  secret?: true;
};
type Pursuers = { people: { id: string; name: string }[]; vehicle?: { id: string; name: string } };
type ChaseStarted = {
  type: "ChaseStarted";
  travel: "driving" | "foot" | "piloting";
  terrain: "closed" | "open" | "tight";
  attackModifier: number;
  pursuers: Pursuers;
  targets: Pursuers;
  morePursuers?: Pursuers[];
  moreTargets?: Pursuers[];
};
type RaceStarted = {
  type: "RaceStarted";
  travel: "driving" | "foot" | "piloting";
  terrain: "closed" | "open" | "tight";
  attackModifier: number;
  teams: Pursuers[];
  finish: number;
};
type GapSet = { type: "GapSet"; pursuer: string; target: string; gap: number; escapeAt: number };
type GapChanged = {
  type: "GapChanged";
  pursuer: string;
  target: string;
  from: number;
  to: number;
  cause: string;
  runner?: string;
};
type RunnerMoved = { type: "RunnerMoved"; character: string; from: number; to: number; cause: string };
type RunnerJoined = {
  type: "RunnerJoined";
  character: string;
  name: string;
  side: number;
  role: "pursuer" | "racer" | "target";
  position: number;
  late?: true;
};
type TeamOut = {
  type: "TeamOut";
  character: string;
  fate: "caught" | "down" | "escaped" | "holding" | "left";
  heldWith?: string;
};
type ManoeuvreDeclared = {
  type: "ManoeuvreDeclared";
  character: string;
  manoeuvre: string;
  extra?: true;
  rival?: string;
};
type ContestDecided = { type: "ContestDecided"; character: string; success: boolean; margin?: number; secret?: true };
type ObstacleMet = { type: "ObstacleMet"; character: string; difficulty: "easy" | "hard" | "normal" };
type EncounterEnded = {
  type: "EncounterEnded";
  winners: string[];
  fates?: { character: string; fate: "caught" | "down" | "escaped" | "holding" | "left"; heldWith?: string }[];
};
type Ruling = "correct" | "drop" | "reroll" | "restore" | "resume" | "rewrite" | "undo" | "uphold" | "void";
type Command2 =
  | Answer
  | ChooseRules
  | DropRules
  | InstallPack
  | AddCharacters
  | ChangeSheet
  | AdjustSheet
  | RenameCharacter
  | SetOwner
  | LinkCharacter
  | TakeForm
  | RetireCharacter
  | DefinePower
  | DefineCondition
  | Narrate
  | AddModifiers
  | RemoveModifiers
  | Adjust
  | ChangePoints
  | ChangeItems
  | SetCondition
  | SwitchOn
  | SwitchOff
  | Rest
  | TestCharacteristic
  | TestSkill
  | RollDice
  | RollFormula
  | StartFight
  | RollInitiative
  | Attack
  | Pass
  | Wait
  | Flee
  | Focus
  | UseTrait
  | CastSpell
  | JoinFight
  | LeaveFight
  | StartChase
  | StartRace
  | DeclareManoeuvre
  | PlaceObstacle
  | EndEncounter;
type RivalOption = { id: string; gap: number; refusal?: Refusal };
type Refusal2 = {
  code: "over-limit";
  limit:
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
};
type Refusal3 = { code: "rule-off"; rule: Rules };
type Refusal4 = { code: "rule-not-chosen"; rule: Rules };
type Refusal5 = {
  code: "bad-pack";
  cause:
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
  pack?: string;
  path: (number | string)[];
  text?: string;
  likely?: string;
  line?: number;
};
type Refusal6 = {
  code: "too-few-points";
  name: string;
  points: "pe" | "pm" | "pv" | "temporaryPv";
  amount: number;
  has: number;
};
type Refusal7 = { code: "no-such-modifier"; name: string; modifier: Modifiers };
type Refusal8 = { code: "roll-due"; name: null | string; purpose: Purpose };
type Refusal9 = { code: "runners-first"; names: string[]; override?: "extra" | "free" };
type Refusal10 = { code: "not-your-turn"; name: string; toAct: string[]; override?: "extra" | "free" };
type Refusal11 = { code: "gap-requirement"; what: string; gap: number; min?: number; max?: number };
type Refusal12 = { code: "out-of-reach"; reach: "melee" | "ranged"; gap: number };
type Refusal13 = { code: "out-of-chase"; name: string; fate: "caught" | "down" | "escaped" | "holding" | "left" };
type Refusal14 = {
  code: "unknown-word";
  what: string;
  kind: "condition" | "item" | "manoeuvre" | "spell" | "trait";
  likely?: string;
};
type Refusal15 = { code: "wrong-stat"; what: string; stats: ("A" | "F" | "H" | "PdF" | "R")[] };
type Refusal16 = { code: "pm-range"; what: string; min: number; max: number; step: number };
type Refusal17 = {
  code: "cannot-pay";
  name: string;
  pool: "pm" | "pv";
  cost: number;
  has: number;
  override?: "extra" | "free";
};
type Refusal18 = { code: "spell-unknown-to"; name: string; what: string; needs: string };
type Refusal19 = {
  code: "die-missing";
  name: null | string;
  by: null | string;
  purpose: Purpose;
  count: number;
  healing?: true;
};
type Refusal20 = { code: "die-unused"; purpose: Purpose; faces: number[] };
type Refusal21 = { code: "wrong-dice-count"; purpose: Purpose; wanted: number; given: number };
type Refusal22 = { code: "wrong-correction"; roll: number; wanted: number; given: number };
type Die = {
  roll?: number;
  action?: number;
  step?: string;
  faces?: number[];
  source: "program" | "table";
  secret?: true;
  late?: true;
  counter?: number;
  nonce?: string;
};
type FeedMessage2 = {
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
  readonly session: number;
};
type Flaw2 = {
  commit: number;
  code:
    | "counter"
    | "hash"
    | "header"
    | "housekeeping"
    | "index"
    | "line-endings"
    | "missing"
    | "nonce-moved"
    | "nonce-not-rolled"
    | "nonce-other-die"
    | "nonce-replaced"
    | "nonce-seed-changed"
    | "nonces-foreign"
    | "not-an-export"
    | "not-nonces"
    | "receipt-foreign"
    | "receipt-rewritten"
    | "receipt-unreadable"
    | "roll-number"
    | "seed"
    | "shown"
    | "snapshot"
    | "surplus"
    | "unreadable";
};
type Flaw3 = { commit: number; code: "decision" | "malformed"; detail: string };
type Flaw4 = { commit: number; code: "newer-format" | "newer-rules"; version: number };
type Flaw5 = { commit: number; code: "refused"; refusal: Refusal };
type Problem2 = {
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
type Problem3 = { line?: number; name?: string; code: "sheet-none"; others?: SheetFault[] };
type Problem4 = { line?: number; name?: string; code: "sheet-several"; count: number; others?: SheetFault[] };
type Problem5 = { line?: number; name?: string; code: "sheet-victory"; others?: SheetFault[] };
type Problem6 = {
  line?: number;
  name?: string;
  code: "sheet-missing";
  stats: ("A" | "F" | "H" | "PdF" | "R")[];
  others?: SheetFault[];
};
type Problem7 = {
  line?: number;
  name?: string;
  code: "sheet-ambiguous";
  text: string;
  range?: { min: number; max: number };
  likely?: string;
  others?: SheetFault[];
};
type Problem8 = {
  line?: number;
  name?: string;
  code: "sheet-twice";
  first: string;
  second: string;
  others?: SheetFault[];
};
type Problem9 = {
  line?: number;
  name?: string;
  code: "sheet-too-low";
  text: string;
  least: number;
  others?: SheetFault[];
};
type Problem10 = {
  line?: number;
  name?: string;
  code: "sheet-limit";
  limit: SheetLimit;
  text: string;
  others?: SheetFault[];
};
type Problem11 = {
  line?: number;
  name?: string;
  code: "sheet-scale";
  text: string;
  either?: true;
  others?: SheetFault[];
};
type Problem12 = { line?: number; name?: string; code: "sheet-file-option"; text: string; others?: SheetFault[] };
type Problem13 = { line?: number; name?: string; code: "sheet-csv-quote"; others?: SheetFault[] };
type Problem14 = {
  line?: number;
  name?: string;
  code: "sheet-csv-cells";
  cells: number;
  columns: number;
  others?: SheetFault[];
};
type Problem15 = { line?: number; name?: string; code: "sheet-json"; detail: string; others?: SheetFault[] };
type Problem16 = { line?: number; name?: string; code: "sheet-not-actor"; field: string; others?: SheetFault[] };
type Warnings2 = { line?: number; name?: string; code: "sheet-skipped-more"; count: number };
type Warnings3 = { line?: number; name?: string; code: "sheet-left-out"; fault: SheetFault };
type Warnings4 = {
  line?: number;
  name?: string;
  code: "sheet-wrapped";
  first: string;
  second: string;
  joined: boolean;
};
type Warnings5 = { line?: number; name?: string; code: "sheet-pool-doubt"; text: string; pool: "pm" | "pv" };
type Warnings6 = { line?: number; name?: string; code: "sheet-near-miss"; text: string; likely: string };
type Warnings =
  | { line?: number; name?: string; code: "sheet-skipped"; text: string }
  | Warnings2
  | Warnings3
  | Warnings4
  | Warnings5
  | { line?: number; name?: string; code: "sheet-column"; text: string }
  | Warnings6;
type MissingDie2 =
  | { count: number; name: null | string; by: null | string; purpose: Purpose; healing?: true; line?: number }
  | { count: number; roll: number; replays?: number; line?: number };
type Result2 = { ok: false; problem: Problem; line?: number; spent?: true };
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
type Tally = {
  dice: number;
  counts: number[];
  mean: null | number;
  expected: { each: number; low: number; high: number };
  chiSquared: null | number;
  p: null | number;
  verdict: "fair" | "too-few" | "unusual";
};
type OptionWithOdds = {
  command: Command2;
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
  rivals?: RivalOption[];
  refusal?: Refusal;
  odds?:
    | {
        kind: "attack";
        hit: number;
        meanDamage: number;
        histogram: { damage: number; chance: number }[];
        knockOut: number;
        afflict: number;
      }
    | {
        kind: "manoeuvre";
        success: number;
        gapChange: number;
        advance?: number;
        win: number;
        crash: number;
        foeCrash: number;
      }
    | { kind: "flight"; success: number };
};
type Options = { events: readonly Event[]; names: Names };
type CopyOptions = { receipt?: string; nonces?: string; progress?(done: number, total: number): void };
export {};
