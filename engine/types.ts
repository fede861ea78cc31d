import { MAX_DECKELS, MAX_PLAYERS, MIN_PLAYERS } from './limits';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** Any number of dice, in no particular order. */
export type Faces = readonly Face[];

/** Three dice. Hands are kept high to low. */
export type Dice = readonly [Face, Face, Face];

export const RULESET_NAMES = ['namibia', 'knoble', 'schocken'] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

/** A hand that house rules rank just below the Aus, instead of in its usual class. */
export interface Special {
  readonly dice: Dice;
  readonly name: string;
  readonly deckels: number;
}

/** Every rule that can differ between tables, with its allowed values. `docs/rules.md` explains each. */
export const SWITCHES = {
  deckels: { min: 1, max: MAX_DECKELS },
  maxPlayers: { min: MIN_PLAYERS, max: MAX_PLAYERS },
  legs: [1, 2],
  keep: ['any', 'ones'],
  bonusThrow: ['always', 'third', 'never'],
  lateTurn: 'flag',
  cover: 'flag',
  mustBeat: 'flag',
  ties: ['earlier', 'fewer-throws'],
  playOff: 'flag',
  julieTriple: { min: 0, max: MAX_DECKELS },
  shortBank: ['rest', 'top-up'],
  mugsAway: 'flag',
  hum: 'flag',
  specials: 'hands',
  built: ['counts', 'loses-ties', 'bare'],
  tripleOverMax2: 'flag',
  retake: 'flag',
  starts: ['receiver', 'most-deckels'],
  finalStarter: ['second', 'first'],
  foulDeckels: { min: 0, max: 5 },
} as const;

export type SwitchName = keyof typeof SWITCHES;
export type SwitchRange<Name extends SwitchName = SwitchName> = (typeof SWITCHES)[Name];
/** The switches whose range is of this form. */
export type SwitchWith<Form> = { [Name in SwitchName]: SwitchRange<Name> extends Form ? Name : never }[SwitchName];

type ValueIn<Range> = Range extends readonly (infer Choice)[]
  ? Choice
  : Range extends 'flag'
    ? boolean
    : Range extends 'hands'
      ? readonly Special[]
      : number;

export type Switches = { readonly [Name in SwitchName]: ValueIn<SwitchRange<Name>> };

/** The switches that a venue has changed. */
export type House = Partial<Switches>;

/** A venue's change to a built-in forfeit, or a forfeit of its own. */
export interface HouseForfeit {
  readonly reason: string;
  /** What happened, and what is owed for it. If omitted, the default wording is used. */
  readonly offence?: string;
  readonly price?: string;
  /** Drawn as a shot glass, and not as a warning. */
  readonly drink?: boolean;
  /** Not offered on the screens. A script may still book it. */
  readonly hidden?: boolean;
}

/** The house rules that don't affect scoring. */
export interface Customs {
  readonly name?: string;
  /** What the loser buys. */
  readonly buys?: string;
  readonly forfeits?: readonly HouseForfeit[];
}

/** A player's place at the table, counted from 1. */
export type Seat = number;

export const PLAY_OFF_FORMATS = ['generals', 'dots', 'closest'] as const;
export type PlayOffFormat =
  { readonly format: 'generals' | 'dots' } | { readonly format: 'closest'; readonly number: number };

/** An entry in a game that has started. */
export type Move =
  | { readonly type: 'roll-off'; readonly die: Face }
  | { readonly type: 'starter'; readonly seat: Seat }
  | { readonly type: 'hand'; readonly dice: Dice; readonly throws?: number; readonly built?: boolean }
  | { readonly type: 'throw'; readonly dice: Faces; readonly keep?: Faces; readonly back?: Faces }
  | { readonly type: 'turn' }
  | { readonly type: 'stand' }
  | { readonly type: 'cover'; readonly keep?: Faces; readonly back?: Faces; readonly throws?: number }
  | { readonly type: 'cocked' }
  | { readonly type: 'hum' }
  | { readonly type: 'bought' }
  | {
      readonly type: 'result';
      readonly loser: Seat;
      readonly dice: Dice;
      readonly winner?: Seat;
      readonly julieTriple?: boolean;
      readonly built?: boolean;
    }
  | { readonly type: 'took-deckels'; readonly seat: Seat; readonly deckels: number; readonly winner?: Seat }
  | { readonly type: 'took-leg'; readonly seat: Seat }
  | { readonly type: 'lost-game'; readonly seat: Seat }
  | { readonly type: 'pass' }
  | { readonly type: 'foul'; readonly seat: Seat }
  | ({ readonly type: 'play-off' } & (PlayOffFormat | { readonly format: 'skip' }))
  | { readonly type: 'join'; readonly name: string; readonly seat?: Seat }
  | { readonly type: 'leave'; readonly seat: Seat }
  | { readonly type: 'rename'; readonly seat: Seat; readonly name: string }
  | { readonly type: 'move'; readonly seat: Seat; readonly to: Seat }
  | { readonly type: 'danger-mouse'; readonly seat: Seat | null }
  | {
      readonly type: 'adjust';
      readonly deckels?: readonly number[];
      readonly bank?: number;
      readonly legs?: readonly number[];
      readonly starter?: Seat;
      /** Rounds were missed, so whatever was entered for this one is dropped. */
      readonly missed?: boolean;
    }
  | { readonly type: 'penalty'; readonly seat: Seat; readonly reason: string }
  | { readonly type: 'served'; readonly seat: Seat; readonly reason: string };

/** How well the computer plays. */
export const LEVELS = ['expert', 'beginner'] as const;
export type Level = (typeof LEVELS)[number];

export type Start =
  | {
      readonly type: 'new-game';
      readonly rules: RulesetName;
      readonly players: readonly string[];
      readonly house?: House;
      readonly customs?: Customs;
      /** Those who were in the table's last game still owe their forfeits. */
      readonly carry?: boolean;
      /** The seats that the computer plays. They make it a practice game. */
      readonly computers?: readonly Seat[];
      readonly level?: Level;
      readonly practice?: boolean;
    }
  /** With `rules`, the game is played under those, with this `house` and these `customs`. */
  | { readonly type: 'rematch'; readonly rules?: RulesetName; readonly house?: House; readonly customs?: Customs };

/** What to do if a correction would give later dice to another player. If omitted, those entries no longer fit. */
export const LATER_ENTRIES = ['same-players', 'in-order'] as const;

/** Replaces an earlier entry of this game, or removes it if `with` is null. */
export interface Correction {
  readonly type: 'correct';
  readonly replaces: number;
  readonly with: Move | null;
  readonly later?: (typeof LATER_ENTRIES)[number];
  /** Drops later entries that no longer fit, instead of refusing the correction. */
  readonly drop?: boolean;
  /**
   * Inserts a stand or a play-off skip wherever later entries need one. Defaults to `!drop`, so that stored
   * corrections with only `drop` still drop the same entries.
   */
  readonly assume?: boolean;
}

/** A request for random dice. It becomes an ordinary entry before it reaches the rules. */
export interface Roll {
  readonly type: 'roll';
  readonly keep?: Faces;
  readonly back?: Faces;
}

export type Command = Start | Move | Correction | { readonly type: 'undo' } | { readonly type: 'redo' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Identifies a player within one game, even when seats change. */
export type Key = number;

/** Gives the permanent id of the person with this name. */
export type Identify = (name: string) => string;

export interface Player {
  readonly key: Key;
  readonly id: string;
  readonly name: string;
  readonly deckels: number;
  readonly legs: number;
  readonly owes: readonly string[];
  /** Present for a seat that the computer plays. */
  readonly computer?: Level;
}

export type Stage = 1 | 2 | 'final';

/**
 * - `fresh`: nothing is entered.
 * - `showing`: dice lie open, and their owner has a choice.
 * - `turned`: sixes are turned, and the rest must be thrown.
 * - `covered`: the last throw is under the cup.
 * - `stood`: ended, on sixes that the starter may still turn in the opening.
 * - `done`: ended for good.
 */
export type TurnState = 'fresh' | 'showing' | 'turned' | 'covered' | 'stood' | 'done';

export interface Turn {
  readonly key: Key;
  readonly state: TurnState;
  /** Not counting bonus throws. */
  readonly throws: number;
  readonly kept: Faces;
  /** The dice of the last throw, while they lie open. */
  readonly thrown: Faces;
  /** For a final hand that was entered as built. With single throws, `kept` says so. */
  readonly built?: true;
}

/** `built` is present where the dice did not fall in one throw, and the rules hold that against them. */
export interface Hand {
  readonly dice: Dice;
  readonly built?: true;
}

/** Three dice that a player has finished on. */
export interface Shown extends Hand {
  readonly key: Key;
  readonly throws: number;
  /** His throw in the part of a play-off that ended the round. */
  readonly playOff?: Dice;
}

export interface PlayOff {
  readonly format: PlayOffFormat | null;
  /** The players with an Aus, grouped by place, best first. Players in one group are still tied. */
  readonly places: readonly (readonly Key[])[];
  /** What those in the first shared place have thrown so far. */
  readonly thrown: readonly Dice[];
}

/** What the table is doing. Turns are in throwing order, the starter's first. */
export type Phase =
  | {
      readonly phase: 'roll-off';
      readonly contenders: readonly Key[];
      readonly rolled: Faces;
      readonly tiedOn?: number;
    }
  | { readonly phase: 'round' | 'opening'; readonly turns: readonly Turn[] }
  | { readonly phase: 'play-off'; readonly turns: readonly Turn[]; readonly playOff: PlayOff }
  /** `left` says that the loser is a finalist who walked out, and has his seat only until the next game. */
  | { readonly phase: 'over'; readonly loser: Key | null; readonly bought: boolean; readonly left?: true };

export type PhaseName = Phase['phase'];

/** Who receives, and why. The last three rules are for `took-deckels`, `took-leg` and `lost-game`, which name no hand. */
export interface Verdict {
  readonly rule: 'aus' | 'julie-triple' | 'lowest' | 'deckels' | 'leg' | 'game';
  readonly best: Dice | null;
  /** Whether `best` was built. */
  readonly built?: true;
  /** The deckels that `took-deckels` named. */
  readonly due?: number;
  readonly receiver: Key;
  /** Null for a round entered as a whole, where no pile was drawn on. */
  readonly payer: Key | null;
}

export interface Payment {
  readonly fromBank: number;
  readonly fromPayer: number;
  readonly takesLeg: boolean;
}

export interface SettledRound extends Verdict, Payment {
  readonly stage: Stage;
  /** Best first. Empty for a round entered as a result. */
  readonly hands: readonly Shown[];
  /** The format of the play-off that ranked its Aus. */
  readonly playOff?: PlayOffFormat;
}

/** How closely a table is being scored: by hands or throws, by whole rounds, or only by legs. */
export const DEPTHS = ['dice', 'rounds', 'legs'] as const;
export type Depth = (typeof DEPTHS)[number];

/** The outcome of one round, in brief. */
export interface RecentRound {
  readonly receiver: Key;
  readonly deckels: number;
  readonly takesLeg: boolean;
}

export interface HandOver {
  readonly debtors: readonly Pick<Player, 'id' | 'name' | 'owes'>[];
  readonly depth: Depth;
}

export interface Game {
  readonly rules: RulesetName;
  readonly house: House;
  readonly switches: Switches;
  readonly customs: Customs;
  readonly players: readonly Player[];
  /** Present for a game that counts in no table or account. */
  readonly practice?: true;
  /** What a practice game keeps, unseen, from the last real game for the next. */
  readonly handOver?: HandOver;
  /** Who minds the bank. */
  readonly dangerMouse: Key | null;
  readonly nextKey: Key;
  readonly stage: Stage;
  readonly roundsPlayed: number;
  readonly lastRound: SettledRound | null;
  /** The last few rounds, oldest first. */
  readonly recent: readonly RecentRound[];
  /** That of the latest entry, which may be from the table's game before. */
  readonly depth: Depth;
  /** Whether a turn has been entered since `lastRound`, even one that was then wiped. */
  readonly begun?: boolean;
  /** Those whose fouls wait for the round's payment, in the order booked. */
  readonly fouls?: readonly Key[];
  /** The fouls paid since the last round's payment. */
  readonly foulsPaid?: readonly { readonly key: Key; readonly deckels: number }[];
  readonly now: Phase;
}

/** Something that a command caused. Screens play events once; they draw everything else from the view. */
export type GameEvent =
  | { readonly type: 'hum' }
  | { readonly type: 'cocked' }
  | { readonly type: 'drawn' | 'lifted' | 'aus' | 'julie' | 'mugs-away'; readonly seat: Seat }
  | { readonly type: 'turned'; readonly seat: Seat; readonly sixes: number }
  | { readonly type: 'play-off' | 'final'; readonly seats: readonly Seat[] }
  | { readonly type: 'julie-triple'; readonly seat: Seat }
  | { readonly type: 'paid' | 'foul'; readonly seat: Seat; readonly deckels: number }
  | { readonly type: 'leg' | 'game-over' | 'bought'; readonly seat: Seat }
  | { readonly type: 'penalty'; readonly seat: Seat; readonly reason: string };

export interface Played {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

/** An accepted command, and the game after it. */
export interface Entry extends Played {
  readonly rev: number;
  readonly command: Start | Move | Correction;
  /** The player it acted for, as he was then. */
  readonly player: Player | null;
  /** The `rev` that started its game. */
  readonly startedAt: number;
  readonly earlier: Entry | null;
  /** `corrected` replaces the original entry. `implied` was added by a correction so that later entries fit. */
  readonly mark?: 'corrected' | 'implied';
  /** For a correction: what it takes to undo it. */
  readonly reversal?: Reversal;
}

/** Without the link to earlier entries, so that it doesn't keep them in memory. */
export type Unlinked = Omit<Entry, 'earlier'>;

/** Stores only the entries that a correction changed. Undo rebuilds the others by replaying them. */
export interface Reversal {
  /** The `rev` of the corrected entry. */
  readonly from: number;
  /** The revs at which an entry was replaced, dropped or implied. `were` holds the original entries. */
  readonly changed: readonly number[];
  readonly were: readonly Unlinked[];
}

export interface EntryView extends Pick<Entry, 'rev' | 'command' | 'mark'> {
  /** The player it acted for. */
  readonly name: string | null;
}

export interface Misfit extends EntryView {
  readonly round: number;
}

/** Why the rules turn a command down, with the facts that a message needs. */
export type Refusal =
  | { readonly code: 'wrong-phase'; readonly phase: PhaseName | 'idle' }
  | { readonly code: 'no-such-seat'; readonly seat: Seat }
  | { readonly code: 'not-playing'; readonly name: string; readonly passed?: true }
  | { readonly code: 'name-taken' | 'nothing-owed'; readonly name: string }
  | { readonly code: 'too-few-players' | 'special-aus' | 'no-throw-left' | 'cannot-join' | 'cannot-skip' }
  | { readonly code: 'too-many-players'; readonly most: number }
  | { readonly code: 'special-twice'; readonly dice: Dice }
  | { readonly code: 'over-limit'; readonly limit: number }
  | { readonly code: 'wrong-dice-count'; readonly expected: number }
  | { readonly code: 'must-beat'; readonly best: Dice }
  | { readonly code: 'cannot-keep'; readonly why: 'nothing-showing' | 'not-thrown' | 'all' | 'only-ones' }
  | { readonly code: 'cannot-retake'; readonly why: 'switched-off' | 'not-now' | 'not-kept' }
  | { readonly code: 'no-fouls' }
  | { readonly code: 'cannot-turn'; readonly why: 'no-sixes' | 'turned' }
  | { readonly code: 'cannot-pass'; readonly why: 'thrown' | 'two-hands' }
  | { readonly code: 'cannot-stand'; readonly why: 'fresh' | 'turned' | 'covered' }
  | { readonly code: 'cannot-cover'; readonly why: 'switched-off' | 'bonus' | 'throws-entered' }
  | { readonly code: 'format-needed' | 'format-chosen' | 'same-player' | 'winner-needed' | 'no-hum' }
  | { readonly code: 'no-julie-triple'; readonly why: 'switched-off' | 'no-triple' }
  | { readonly code: 'nothing-to-buy' | 'nothing-to-undo' | 'nothing-to-redo' }
  | { readonly code: 'unknown-forfeit'; readonly reason: string; readonly known: readonly string[] }
  | { readonly code: 'too-many-forfeits'; readonly name: string; readonly most: number }
  | { readonly code: 'forfeit-twice'; readonly reason: string }
  | { readonly code: 'cannot-adjust'; readonly why: 'one-each' | 'legs' | 'holds-all' | 'not-finalist' }
  | { readonly code: 'wrong-total'; readonly found: number; readonly total: number }
  | { readonly code: 'no-such-entry'; readonly rev: number }
  | { readonly code: 'no-longer-fits'; readonly first: Misfit; readonly count: number };
