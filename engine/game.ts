import type { PlayOffFormat } from './command';
import type { Customs } from './customs';
import type { Dice, Faces } from './dice';
import type { GameEvent } from './event';
import type { Refusal } from './refusal';
import type { RulesetName } from './rulesets';
import type { House, Switches } from './switches';
import type { Turn } from './turn';

/** Stands for a player within one game, while seats shift around him. */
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
}

export type Stage = 1 | 2 | 'final';

/** Three dice that a player has finished on. */
export interface Shown {
  readonly key: Key;
  readonly dice: Dice;
  readonly throws: number;
  /** His throw in the part of a play-off that ended the round. */
  readonly playOff?: Dice;
}

export interface PlayOff {
  readonly format: PlayOffFormat | null;
  /** The Aus, best place first. Players who share a place have still to be separated. */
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

/** Who receives for which hand, and by which of the three payment rules. */
export interface Verdict {
  readonly rule: 'aus' | 'julie-triple' | 'lowest';
  readonly best: Dice;
  readonly receiver: Key;
  /** Unknown only for a round entered as a result, with no pile drawn on. */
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

export interface Game {
  readonly rules: RulesetName;
  readonly house: House;
  readonly switches: Switches;
  readonly customs: Customs;
  readonly players: readonly Player[];
  /** Who minds the bank. */
  readonly dangerMouse: Key | null;
  readonly nextKey: Key;
  readonly stage: Stage;
  readonly roundsPlayed: number;
  readonly lastRound: SettledRound | null;
  /** Whether a turn has been entered since `lastRound`, even one that was then wiped. */
  readonly begun?: boolean;
  readonly now: Phase;
}

export interface Played {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

export function quietly(game: Game): Played {
  return { game, events: [] };
}

/** `played`, with `events` having happened first. */
export function after(events: readonly GameEvent[], played: Played): Played {
  return { game: played.game, events: [...events, ...played.events] };
}

export function wrongPhase(game: Game | null): Refusal {
  return { code: 'wrong-phase', phase: game?.now.phase ?? 'idle' };
}
