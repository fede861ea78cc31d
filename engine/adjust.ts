import { hasPassed, startRound, turnsOf } from './cup';
import { withoutEvents, wrongPhase } from './game';
import { itemAt, startingAt } from './list';
import { bank, isIn, playerOf, playersIn, seated, seatOf } from './players';
import { isRefusal } from './refusal';
import type { CommandOf, Game, Key, Played, Refusal, Stage } from './types';
import { withoutVoidFouls } from './foul';

type Adjustment = CommandOf<'adjust'>;

const STAGE_BY_LEGS_TAKEN: readonly Stage[] = [1, 2, 'final'];

function withPiles(game: Game, { deckels, legs, bank: counted }: Adjustment): Game | Refusal {
  const seats = game.players.length;
  if ((deckels ?? game.players).length !== seats || (legs ?? game.players).length !== seats) {
    return { code: 'cannot-adjust', why: 'one-each' };
  }
  const players = game.players.map((player, at) => ({
    ...player,
    deckels: deckels?.[at] ?? player.deckels,
    legs: legs?.[at] ?? player.legs,
  }));
  const stage = STAGE_BY_LEGS_TAKEN[players.reduce((taken, player) => taken + player.legs, 0)];
  if (!stage || players.some((player) => player.legs >= game.switches.legs))
    return { code: 'cannot-adjust', why: 'legs' };

  const next = { ...game, players, stage };
  const total = game.switches.deckels;
  const found = total - bank(next) + (counted ?? Math.max(0, bank(next)));
  if (found !== total) return { code: 'wrong-total', found, total };
  if (players.some((player) => player.deckels === total)) return { code: 'cannot-adjust', why: 'holds-all' };
  if (players.some((player) => player.deckels > 0 && !isIn(next, player)))
    return { code: 'cannot-adjust', why: 'not-finalist' };
  return next;
}

/** Sets piles, legs and the starter to match the real table. The round restarts only if its order changes. */
export function adjust(game: Game, adjustment: Adjustment): Played | Refusal {
  const [first] = turnsOf(game);
  const seat = adjustment.starter ?? (first && seatOf(game, first.key));
  if (game.now.phase === 'over' || seat === undefined) return wrongPhase(game);
  const next = withPiles(game, adjustment);
  if (isRefusal(next)) return next;
  const named = seated(next, seat);
  if (isRefusal(named)) return named;
  if (adjustment.starter !== undefined && !isIn(next, named)) return { code: 'not-playing', name: named.name };

  const order = startingAt(next.players, seat - 1).filter((player) => playersIn(next).includes(player));
  const keys = (list: readonly { key: Key }[]): string => list.map(({ key }) => key).join();
  const throwing = order.filter(({ key }) => !hasPassed(game, playerOf(game, key)));
  const goesOn = !adjustment.missed && keys(throwing) === keys(turnsOf(game));
  const set: Game = { ...(goesOn ? next : startRound(next, itemAt(order, 0).key)), lastRound: null };
  const depth = adjustment.deckels && game.depth === 'legs' ? 'rounds' : game.depth;
  return withoutEvents({ ...withoutVoidFouls(set), depth, ...(adjustment.missed && { recent: [], begun: false }) });
}
