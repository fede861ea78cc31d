import { entriesUpTo, isMoveEntry, type Entry } from '../entry';
import type { Game } from '../game';
import { isOver, outcomeSoFar } from '../outcome';
import { seatsAreOpen } from '../seating';
import type { Id, Tally } from './tournament';

/** From its first hand, whoever sat down would risk less than the others. */
export function isUnderWay(game: Game): boolean {
  return game.roundsPlayed > 0 || !seatsAreOpen(game) || game.players.some(({ deckels, legs }) => deckels + legs > 0);
}

function asOf(entry: Entry): Tally[] {
  const { loser, players } = outcomeSoFar(entry);
  return players.map(({ id, legs, received }) => ({ id, lost: Number(id === loser), legs, received }));
}

/** One game, ended or as it stands. Whoever left it, or came into it late, keeps his figures and has missed it. */
export function talliesOf(latest: Entry): Tally[] {
  const moves = entriesUpTo(latest).filter((entry) => isMoveEntry(entry) && !isOver(entry.earlier.game));
  const stayed = asOf(latest);
  const late = new Set<Id | undefined>();
  const left = new Map<Id, Tally>();
  for (const { command, player, earlier } of moves.filter(isMoveEntry)) {
    if (command.type === 'join' && isUnderWay(earlier.game)) late.add(player?.id);
    const his = command.type === 'leave' && asOf(earlier).find(({ id }) => id === player?.id);
    if (his && stayed.every(({ id }) => id !== his.id)) left.set(his.id, { ...his, missed: 1 });
  }
  return [...stayed.map((each) => (late.has(each.id) && !each.lost ? { ...each, missed: 1 } : each)), ...left.values()];
}
