import { entriesUpTo, isMoveEntry } from '../entry';
import { addedByHand, isOver, outcomeSoFar } from '../outcome';
import { seatsAreOpen } from '../seating';
import type { Entry, Game } from '../types';
import type { Id, Tally, Tournament } from './tournament';

/** True from the first hand on, when a player who joins would risk less than the others. */
export function isUnderWay(game: Game): boolean {
  return game.roundsPlayed > 0 || !seatsAreOpen(game) || game.players.some(({ deckels, legs }) => deckels + legs > 0);
}

function asOf(entry: Entry): Tally[] {
  const { loser, players } = outcomeSoFar(entry);
  return players.map(({ id, legs, received }) => ({ id, lost: Number(id === loser), legs, received }));
}

/** Format 1 counts only those who stayed, and only the deckels that they were paid. */
function inFirstFormat(latest: Entry): Tally[] {
  const entries = entriesUpTo(latest);
  const keys = new Map(entries.flatMap(({ game }) => game.players.map(({ id, key }) => [id, key])));
  return asOf(latest).map((each) => ({
    ...each,
    received: each.received - addedByHand(keys.get(each.id) ?? 0, entries),
  }));
}

/**
 * Tallies for a finished or running game. A player who left or joined late keeps his figures, and counts as missing it.
 * A finalist who leaves loses the game, and is charged a whole bank like any other leaver.
 */
export function talliesOf(latest: Entry, format: Tournament['format']): Tally[] {
  if (format === 1) return inFirstFormat(latest);
  const moves = entriesUpTo(latest).filter((entry) => isMoveEntry(entry) && !isOver(entry.earlier.game));
  const { now, switches } = latest.game;
  const conceded = now.phase === 'over' && now.left ? switches.deckels : 0;
  const stayed = asOf(latest).map((each) => ({ ...each, received: each.received + each.lost * conceded }));
  const late = new Set<Id | undefined>();
  const left = new Map<Id, Tally>();
  for (const { command, player, earlier } of moves.filter(isMoveEntry)) {
    if (command.type === 'join' && isUnderWay(earlier.game)) late.add(player?.id);
    const his = command.type === 'leave' && asOf(earlier).find(({ id }) => id === player?.id);
    if (!his || stayed.some(({ id }) => id === his.id)) continue;
    if (earlier.game.roundsPlayed + his.legs + his.received > 0) left.set(his.id, { ...his, missed: 1 });
  }
  return [...stayed.map((each) => (late.has(each.id) && !each.lost ? { ...each, missed: 1 } : each)), ...left.values()];
}
