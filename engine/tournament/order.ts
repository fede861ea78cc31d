import type { CountedGame, GameAt, Heat, Id, NewEntrant, Plan, RollOff, StoppedGame, Tally } from './tournament';

/** What changes a tournament, as a command changes a game. Its journal is a list of these. */
export type Order =
  | { readonly type: 'plan'; readonly plan: Plan }
  /** `begun` is the number of games that each table has begun. */
  | { readonly type: 'enter'; readonly people: readonly NewEntrant[]; readonly begun?: readonly number[] }
  | { readonly type: 'withdraw'; readonly id: Id }
  /** The tables are stored, so that a change to the algorithm can't alter an old draw. */
  | {
      readonly type: 'draw';
      readonly seed: number;
      readonly through: number | null;
      readonly tables: readonly (readonly Id[])[];
    }
  | { readonly type: 'undraw' }
  | { readonly type: 'move'; readonly id: Id; readonly table: number }
  | { readonly type: 'swap'; readonly id: Id; readonly with: Id }
  /** `since` is each table's `rev`. */
  | { readonly type: 'start'; readonly since: readonly number[] }
  | {
      readonly type: 'played';
      readonly table: number;
      readonly games: readonly CountedGame[];
      /** Set if the table's `rev` went backwards. Its games count from this `rev`. */
      readonly since?: number;
      /** A latecomer has been seated in a game that he was expected to miss. */
      readonly late?: Heat['late'];
    }
  | {
      readonly type: 'call-time';
      readonly tables: readonly { readonly due: number; readonly stopped: StoppedGame | null }[];
    }
  | { readonly type: 'resume' }
  /** With null `tallies`, the table's own games count again. */
  | {
      readonly type: 'result';
      readonly round: number;
      readonly table: number;
      readonly tallies: readonly Tally[] | null;
      readonly discardLater?: boolean;
      /** The games still running in the discarded rounds. */
      readonly running?: readonly GameAt[];
      /** The numbers of the games that this result replaces, so that the league can apply it. */
      readonly games?: readonly number[];
    }
  | { readonly type: 'roll-off'; readonly dice: RollOff }
  | { readonly type: 'unroll' }
  | { readonly type: 'finish' }
  | { readonly type: 'close' };

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

export type RefusalReason =
  | 'none-open'
  | 'not-now'
  | 'table-size'
  | 'plan-fixed'
  | 'too-few'
  | 'too-many'
  | 'too-late'
  | 'not-entered'
  | 'bad-draw'
  | 'no-such-table'
  | 'table-full'
  | 'chair-taken'
  | 'table-empty'
  | 'bad-slip'
  | 'slip-losers'
  | 'slip-missed'
  | 'slip-legs'
  | 'slip-deckels'
  | 'slip-needed'
  | 'no-such-tie'
  // The rest are for commands at a table.
  | 'line-up'
  | 'withdrawn'
  | 'discarded'
  | 'played-out'
  | 'first-game'
  | 'stopped'
  | 'on-slip'
  | 'needs-deckels'
  | 'used';

export interface TournamentRefusal {
  readonly code: 'tournament';
  readonly why: RefusalReason;
}

export function refuseOrder(why: RefusalReason): TournamentRefusal {
  return { code: 'tournament', why };
}

export function isOrderRefusal(value: object): value is TournamentRefusal {
  return 'code' in value && value.code === 'tournament';
}
