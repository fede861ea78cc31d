import type { Shown } from './game';
import { strength } from './hand';
import type { Switches } from './switches';
import { finalHand, type Turn } from './turn';

/** Hands in throwing order, put best first. The sort is stable, so the earlier thrower wins a tie. */
export function rankHands(hands: readonly Shown[], { specials, ties }: Switches): Shown[] {
  return [...hands].sort(
    (a, b) =>
      strength(b.dice, specials) - strength(a.dice, specials) || (ties === 'fewer-throws' ? a.throws - b.throws : 0),
  );
}

/** The hands that lie open and finished, best first. */
export function rank(turns: readonly Turn[], switches: Switches): Shown[] {
  const open = turns.flatMap((turn) => {
    const dice = finalHand(turn);
    return dice ? [{ key: turn.key, dice, throws: turn.throws }] : [];
  });
  return rankHands(open, switches);
}
