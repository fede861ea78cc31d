import { z } from 'zod';
import { flag } from './fields';

/** How the venue likes its screens. Every screen is told them, so nothing private belongs here. */
export const preferences = z.object({
  odds: flag.default(false),
});
export type Preferences = z.infer<typeof preferences>;
