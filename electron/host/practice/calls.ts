import { setImmediate } from 'node:timers/promises';
import { bestHumanHand } from '../../../engine/best-hand';
import { isOver } from '../../../engine/outcome';
import { entriesToReview, reviewOf, reviewOfEntry, type Review } from '../../../engine/review';
import type { Entry } from '../../../engine/types';
import type { PRACTICE_CALLS } from '../../../protocol/practice';
import type { Handlers } from '../handlers';
import type { Tables } from '../tables/tables';
import type { BestHands } from './best-hands';
import type { Computers } from './computers';

export function practiceCalls(
  tables: Tables,
  computers: Computers,
  bestHands: BestHands,
): Handlers<typeof PRACTICE_CALLS> {
  // Every screen of a table asks for the same.
  const reviews = new WeakMap<Entry, Review | null>();
  return {
    review: async ({ table }) => {
      const { latest } = tables.timeline(table);
      if (!latest || !isOver(latest.game)) return { players: [], best: null };
      for (const entry of entriesToReview(latest)) {
        if (reviews.has(entry)) continue;
        reviews.set(entry, reviewOfEntry(entry));
        // A whole game at once would hold up the keys.
        await setImmediate();
      }
      const players = reviewOf(latest, (entry) => reviews.get(entry) ?? null);
      const best = bestHumanHand(latest);
      return { players, best: best && { ...best, place: bestHands.placeOf(table) } };
    },
    hurry: ({ table }) => computers.move(table),
    bestHands: () => ({ hands: bestHands.tonight }),
    leaveLetters: ({ table, letters }) => bestHands.sign(table, letters),
    clearBestHands: () => bestHands.clear(),
  };
}
