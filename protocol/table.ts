import { z } from 'zod';
import { face, rev, whole } from './fields';

const sheet = z.object({ kind: z.literal(['ladder', 'rules', 'log', 'tonight', 'hall']), page: z.int().min(0) });

/** A page of reference that fills the board. */
export type Sheet = z.infer<typeof sheet>;

/** What one screen is in the middle of, so that the TV can show it too. It is passed on, and never stored. */
export const echo = z.object({
  rev,
  draft: z.object({
    dice: z.array(face).max(3).readonly(),
    throws: whole(1, 3).nullable(),
    keep: z.array(whole(0, 2)).max(3).readonly().nullable(),
  }),
  sheet: sheet.nullable(),
  refusal: z.string().max(1000).nullable(),
});
export type Echo = z.infer<typeof echo>;
