import { strength } from './hand';
import { finalHand, handShowing } from './turn';
import type { Shown, Switches, Turn } from './types';

/** Sorts best first. Pass `hands` in throwing order: the sort is stable, so the earlier thrower wins a tie. */
export function rankHands(hands: readonly Shown[], switches: Switches): Shown[] {
  return hands
    .map((hand) => ({ hand, place: strength(hand, switches) }))
    .sort((a, b) => b.place - a.place || (switches.ties === 'fewer-throws' ? a.hand.throws - b.hand.throws : 0))
    .map(({ hand }) => hand);
}

/** The hands that lie open and finished, best first. */
export function rank(turns: readonly Turn[], switches: Switches): Shown[] {
  const open = turns.flatMap((turn) => {
    const hand = finalHand(turn) && handShowing(turn, switches);
    return hand ? [{ key: turn.key, ...hand, throws: turn.throws }] : [];
  });
  return rankHands(open, switches);
}
