import { z } from 'zod';
import { oneOf, table } from '../../../protocol/fields';

/** A phone or a script that may score at one table. Only the hash of its token is kept. */
export const device = z.object({
  number: z.int(),
  kind: oneOf(['phone', 'script']),
  table,
  hash: z.hex().length(64),
  /** The table's `rev` at the pairing. Version 1 of the settings has none. */
  pairedAt: z.int().min(0).optional(),
  /** The one night on which it may score. Without it, it scores until it is revoked. */
  night: z.iso.date().optional(),
});
export type StoredDevice = z.infer<typeof device>;
