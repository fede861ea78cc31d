import { wrongPhase } from './game';
import { loserOf } from './leg';
import { findSeat } from './players';
import type { Game, Played, Refusal } from './types';

export function markBought(game: Game): Played | Refusal {
  const { now } = game;
  if (now.phase !== 'over') return wrongPhase(game);
  const seat = findSeat(game, loserOf(game));
  if (seat === null || now.bought) return { code: 'nothing-to-buy' };
  return { game: { ...game, now: { ...now, bought: true } }, events: [{ type: 'bought', seat }] };
}
