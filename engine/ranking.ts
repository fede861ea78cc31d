import type { Shown } from './game';
import { strength } from './hand';
import type { Switches } from './switches';
import { finalHand, type Turn } from './turn';

/** The hands that lie open and finished, best first. The sort is stable, so the earlier thrower wins a tie. */
export function rank(turns: readonly Turn[], { specials, ties }: Switches): Shown[] {
  return turns
    .flatMap((turn) => {
      const dice = finalHand(turn);
      return dice ? [{ key: turn.key, dice, throws: turn.throws }] : [];
    })
    .sort(
      (a, b) =>
        strength(b.dice, specials) - strength(a.dice, specials) || (ties === 'fewer-throws' ? a.throws - b.throws : 0),
    );
}
