import { z } from 'zod';
import type { BestHand } from '../engine/best-hand';
import type { Review } from '../engine/review';
import { call, EVERYONE, noInput, noOutput, OPERATOR_ONLY, returns, SCORERS } from './call';
import { dice, rev, table, whole } from './fields';
import { LETTERS } from './limits';

const letters = z
  .string()
  .regex(new RegExp(`^[A-Z]{0,${LETTERS}}$`), { error: `must be up to ${LETTERS} letters, A to Z` });

/** A walk-up game's best hand. `game` is the `rev` that started it. */
const signedHand = z.object({ game: rev, letters, dice, throws: whole(1, 3) });
export type SignedHand = z.infer<typeof signedHand>;

/** Best first. */
export const bestHands = z.object({ night: z.string(), hands: z.array(signedHand) });

export interface GameReview {
  /** By seat. Empty unless the table's game is over. */
  readonly players: readonly (Review | null)[];
  /** `place` is its place among tonight's best hands, if it has one. */
  readonly best: (BestHand & { readonly place: number | null }) | null;
}

export const PRACTICE_CALLS = {
  review: call(z.object({ table }), returns<GameReview>(), EVERYONE, 'records'),
  /** Has the computer make its next move now. */
  hurry: call(z.object({ table }), noOutput, SCORERS),
  bestHands: call(noInput, returns<{ hands: readonly SignedHand[] }>(), EVERYONE, 'records'),
  /** Signs the best hand of the walk-up game that has just ended. */
  leaveLetters: call(z.object({ table, letters }), noOutput, SCORERS),
  clearBestHands: call(noInput, noOutput, OPERATOR_ONLY),
};
