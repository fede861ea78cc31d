import { z } from 'zod';
import { call, noOutput, OPERATOR_ONLY } from './call';
import { base64, mediaId, name, oneOf, table, whole } from './fields';
import { ON_AIR } from './limits';
import { COUNTDOWNS, PRIZES } from './shows';

const line = z
  .string()
  .overwrite((typed) => typed.replace(/[\s\p{Cc}]+/gu, ' ').trim())
  .max(ON_AIR.letters, { error: `must be at most ${ON_AIR.letters} characters` });
const pictureType = z.string().regex(/^image\/[\w.+-]{1,80}$/, { error: 'must be a picture' });

const details = z.object({ name, line, table: table.nullable(), prize: oneOf(PRIZES).nullable() });
const sponsor = details.extend({ number: z.int(), picture: z.object({ id: mediaId, type: pictureType }).nullable() });
export type Sponsor = z.infer<typeof sponsor>;

const countsTo = oneOf(COUNTDOWNS);

/** As it is stored. `ends` is by the PC's clock. */
export const onAir = z.object({
  sponsors: z.array(sponsor).default([]),
  announcement: line.default(''),
  countdown: z.object({ to: countsTo, ends: z.number() }).nullable().default(null),
});
export type StoredOnAir = z.infer<typeof onAir>;

/** What the organiser has put on the screens. A countdown comes as the time left, since a TV's clock may be wrong. */
export interface OnAir extends Omit<StoredOnAir, 'countdown'> {
  readonly countdown: { readonly to: z.infer<typeof countsTo>; readonly leftMs: number } | null;
}

export const ON_AIR_CALLS = {
  /** An empty text takes it down. */
  announce: call(z.object({ text: line }), noOutput, OPERATOR_ONLY),
  countDown: call(
    z.object({ countdown: z.object({ to: countsTo, minutes: whole(1, ON_AIR.minutes) }).nullable() }),
    noOutput,
    OPERATOR_ONLY,
  ),
  /** Without `number` it adds one. Without `picture` it keeps the one he has. */
  saveSponsor: call(
    details.extend({
      number: z.int().optional(),
      picture: z.object({ type: pictureType, bytes: base64 }).nullable().optional(),
    }),
    noOutput,
    OPERATOR_ONLY,
  ),
  removeSponsor: call(z.object({ number: z.int() }), noOutput, OPERATOR_ONLY),
};
