import { entriesUpTo, entryView, isMoveEntry, roundOf, settlesRound, type MoveEntry } from './entry';
import { lastRoundView, type LastRoundView } from './round-view';
import type { Timeline } from './timeline';
import type { EntryView, Player } from './types';

const ROUNDS_PER_PAGE = 6;

export interface LoggedRound {
  /** 0 is the roll-off. */
  readonly number: number;
  readonly entries: readonly EntryView[];
  /** The payment and the players seated at that time; null for an unfinished round. */
  readonly settled: { readonly payment: LastRoundView; readonly players: readonly Pick<Player, 'name'>[] } | null;
}

export interface LogPage {
  /** Newest first. */
  readonly rounds: readonly LoggedRound[];
  readonly older: boolean;
}

function logged(number: number, entries: readonly MoveEntry[]): LoggedRound {
  const game = entries.find(settlesRound)?.game;
  const payment = game && lastRoundView(game);
  return {
    number,
    entries: entries.map(entryView),
    settled: payment ? { payment, players: game.players.map(({ name }) => ({ name })) } : null,
  };
}

function byRound(moves: readonly MoveEntry[]): [number, MoveEntry[]][] {
  const rounds = new Map<number, MoveEntry[]>(moves.map((entry) => [roundOf(entry), []]));
  for (const entry of moves) rounds.get(roundOf(entry))?.push(entry);
  return [...rounds];
}

/** Oldest first. */
export function roundsOf(moves: readonly MoveEntry[]): LoggedRound[] {
  return byRound(moves).map((round) => logged(...round));
}

/** One page of the current game's log; page 0 has the latest rounds. */
export function logOf({ latest }: Timeline, page: number): LogPage {
  const rounds = byRound(latest ? entriesUpTo(latest).filter(isMoveEntry) : []).reverse();
  const end = (page + 1) * ROUNDS_PER_PAGE;
  return {
    rounds: rounds.slice(end - ROUNDS_PER_PAGE, end).map((round) => logged(...round)),
    older: rounds.length > end,
  };
}
