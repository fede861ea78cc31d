import { z } from 'zod';
import { base64, flag, oneOf } from './fields';
import { ENCODINGS, SEPARATORS } from './sheet';

/** A file, and what the person has decided about it. What he has not decided is guessed. */
export const broughtSheet = z.object({
  file: base64,
  sheet: z.string().optional(),
  encoding: oneOf(ENCODINGS).optional(),
  separator: oneOf(SEPARATORS).optional(),
  /** The line of the headings; 0 for none. */
  heading: z.int().min(0).optional(),
  /** By field: a column's index, its heading or its letter; null for none. */
  columns: z.record(z.string(), z.union([z.int().min(0), z.string()]).nullable()).optional(),
  /** By line. */
  ticks: z.record(z.string(), flag).optional(),
  /** Retyped cells, by `LINE:INDEX`. */
  cells: z.record(z.string(), z.string()).optional(),
  /** Whether an empty cell in a column that may have been merged repeats the one above. */
  merged: flag.optional(),
  /** Whether 1/2/2026 is the first of February. */
  dayFirst: flag.optional(),
});
export type SheetChoices = Omit<z.infer<typeof broughtSheet>, 'file'>;
