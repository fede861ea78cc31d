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
  | { readonly type: 'penalty'; readonly seat: Seat; readonly reason: string }
  | { readonly type: 'served'; readonly seat: Seat; readonly reason: string };

/** A command that starts a game. */
export type Start =
  | {
      readonly type: 'new-game';
      readonly rules: RulesetName;
      readonly players: readonly string[];
      readonly house?: House;
    }
  | { readonly type: 'rematch' };

export type Command = Start | Move | { readonly type: 'undo' } | { readonly type: 'redo' };

export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export function isStart(command: Command): command is Start {
  return command.type === 'new-game' || command.type === 'rematch';
}
