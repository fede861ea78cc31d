import { z } from 'zod';
import { LANGUAGE_NAMES } from '../text/locale';
import { flag, name, oneOf, whole } from './fields';

const cue = oneOf([
  'hum',
  'aus',
  'julie',
  'upset',
  'play-off',
  'paid',
  'leg',
  'final',
  'gin',
  'warning',
  'mugs-away',
  'beer',
  'greeting',
]);
export type Cue = z.infer<typeof cue>;

/** What one of the venue's own files is for. */
export const slot = z.union([z.literal('logo'), cue]);
export type Slot = z.infer<typeof slot>;

/** A file's contents, hashed: its name in the data folder. */
export const mediaId = z.string().regex(/^[0-9a-f]{32}$/);

export const mediaFile = z.object({ name: z.string().max(255), type: z.string().max(100) });

/** How the venue likes its screens. Every screen is told them, so nothing private belongs here. */
export const preferences = z.object({
  name: name.nullable().default(null),
  accent: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, { error: 'must be a colour such as #ffc83d' })
    .nullable()
    .default(null),
  language: oneOf(['system', ...LANGUAGE_NAMES]).default('system'),
  /** Null until the venue has been asked. */
  wording: oneOf(['traditional', 'clean']).nullable().default(null),
  /** What the TV shows. With `auto` it follows a tournament, and is otherwise the board. */
  show: oneOf(['auto', 'board', 'seating', 'wall', 'standings', 'podium']).default('auto'),
  odds: flag.default(false),
  volume: whole(0, 100).default(70),
  muted: flag.default(false),
});
export type Preferences = z.infer<typeof preferences>;

export const media = z.partialRecord(slot, mediaFile.extend({ id: mediaId }));
export type Media = z.infer<typeof media>;
