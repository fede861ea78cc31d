import { z } from 'zod';
import { oneOf, table } from './fields';

/** A phone or a script that may score at one table. Only the hash of its token is kept. */
export const device = z.object({ number: z.int(), kind: oneOf(['phone', 'script']), table, hash: z.hex().length(64) });
export type Device = z.infer<typeof device>;
