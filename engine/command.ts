import type { Customs } from './customs';
import type { Dice, Face, Faces } from './dice';
import type { RulesetName } from './rulesets';
import type { House } from './switches';

/** A player's place at the table, counted from 1. */
export type Seat = number;

export const PLAY_OFF_FORMATS = ['generals', 'dots', 'closest'] as const;
export type PlayOffFormat =
  { readonly format: 'generals' | 'dots' } | { readonly format: 'closest'; readonly number: number };

/** An entry in a game that has started. */
export type Move =
  | { readonly type: 'roll-off'; readonly die: Face }
  | { readonly type: 'starter'; readonly seat: Seat }
  | { readonly type: 'hand'; readonly dice: Dice; readonly throws?: number }
  | { readonly type: 'throw'; readonly dice: Faces; readonly keep?: Faces }
  | { readonly type: 'turn' }
  | { readonly type: 'stand' }
  | { readonly type: 'cover'; readonly keep?: Faces; readonly throws?: number }
  | { readonly type: 'cocked' }
  | { readonly type: 'hum' }
  | { readonly type: 'bought' }
  | {
      readonly type: 'result';
      readonly loser: Seat;
      readonly dice: Dice;
      readonly winner?: Seat;
      readonly julieTriple?: boolean;
    }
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
    }
  | { readonly type: 'penalty'; readonly seat: Seat; readonly reason: string }
  | { readonly type: 'served'; readonly seat: Seat; readonly reason: string };

/** A command that starts a game. */
export type Start =
  | {
      readonly type: 'new-game';
      readonly rules: RulesetName;
      readonly players: readonly string[];
      readonly house?: House;
      readonly customs?: Customs;
      /** Those who were in the table's last game still owe their forfeits. */
      readonly carry?: boolean;
    }
  | { readonly type: 'rematch' };

/** What to do where a correction would hand later dice to another player. Left out, those entries no longer fit. */
export const LATER_ENTRIES = ['same-players', 'in-order'] as const;

/** Replaces an earlier entry of this game, or with null strikes it out. */
export interface Correction {
  readonly type: 'correct';
  readonly replaces: number;
  readonly with: Move | null;
  readonly later?: (typeof LATER_ENTRIES)[number];
  /** Leaves out the later entries that no longer fit, instead of being refused for them. */
  readonly drop?: boolean;
  /**
   * Where the table went on, takes it to have stood or skipped a play-off. On unless `drop` is, because stored
   * corrections that have `drop` alone must go on dropping what they did.
   */
  readonly assume?: boolean;
}

/** Asks for dice to be drawn. The rules never see it: they get the entry that it comes to. */
export interface Roll {
  readonly type: 'roll';
  readonly keep?: Faces;
}

export type Command = Start | Move | Correction | { readonly type: 'undo' } | { readonly type: 'redo' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export function isStart(command: Command): command is Start {
  return command.type === 'new-game' || command.type === 'rematch';
}

export function isMove(command: Command | Roll): command is Move {
  return !['new-game', 'rematch', 'correct', 'undo', 'redo', 'roll'].includes(command.type);
}

/** An entry beside the dice, after which those being typed or read still mean what they did. */
export function isAside({ type }: Command | Roll): boolean {
  return type === 'penalty' || type === 'served' || type === 'hum';
}
