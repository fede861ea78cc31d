import { entriesUpTo, isMoveEntry } from './entry';
import { loserOf } from './leg';
import { findSeat } from './players';
import type { Entry, Game, GameEvent, Player } from './types';

export interface PlayerOutcome extends Pick<Player, 'id' | 'name' | 'legs'> {
  /** Deckels received over the whole game, including those for fouls and those added by hand. */
  readonly received: number;
}

/** How a game ended. It is stored, so that a later fix to a rule can't rewrite an old result. */
export interface Outcome {
  /** The loser's id; null where nobody lost. */
  readonly loser: string | null;
  readonly rounds: number;
  /** Those who were at the table at the end. */
  readonly players: readonly PlayerOutcome[];
}

export function isOver(game: Game | undefined): boolean {
  return game?.now.phase === 'over';
}

export function addedByHand(key: Player['key'], entries: readonly Entry[]): number {
  const pile = ({ players }: Game): number => players.find((player) => player.key === key)?.deckels ?? 0;
  return entries
    .filter(isMoveEntry)
    .filter(({ command }) => command.type === 'adjust')
    .reduce((sum, { game, earlier }) => sum + Math.max(0, pile(game) - pile(earlier.game)), 0);
}

function receivedBy({ key }: Player, entries: readonly Entry[]): number {
  const paidTo = (game: Game, event: GameEvent): number =>
    'deckels' in event && event.seat === findSeat(game, key) ? event.deckels : 0;
  return entries
    .flatMap(({ game, events }) => events.map((event) => paidTo(game, event)))
    .reduce((a, b) => a + b, addedByHand(key, entries));
}

/** The outcome when the game ended, or its current state if it is still running. */
export function outcomeSoFar(latest: Entry): Outcome {
  const entries = entriesUpTo(latest);
  const { game } = entries.find((entry) => isOver(entry.game)) ?? latest;
  return {
    loser: game.players.find((player) => player.key === loserOf(game))?.id ?? null,
    rounds: game.roundsPlayed,
    players: game.players.map((player) => {
      const { id, name, legs } = player;
      return { id, name, legs, received: receivedBy(player, entries) };
    }),
  };
}

/** Null while the game runs. */
export function outcomeOf(latest: Entry): Outcome | null {
  return isOver(latest.game) ? outcomeSoFar(latest) : null;
}
