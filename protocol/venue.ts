import { z } from 'zod';
import { CURRENCIES, MOST_CENTS, type Currency } from '../engine/club/money';
import { AT_THE_PC, call, EVERYONE, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import type { CameraSetup } from './camera';
import { base64, changesTo, flag, language, mediaId, name, oneOf, rules, table, whole } from './fields';
import type { HouseRules } from './house-rules';
import type { KioskState } from './kiosk';
import type { Notice } from './notices';
import type { OnAir } from './on-air';
import type { Role } from './roles';
import { SCREENS, SHOWS } from './shows';
import type { TournamentSummary } from './tournament';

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

const mediaFile = z.object({ name: z.string().max(255), type: z.string().max(100) });

/** Sent to every screen, so nothing private belongs here. */
export const preferences = z.object({
  name: name.nullable().default(null),
  accent: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, { error: 'must be a colour such as #ffc83d' })
    .nullable()
    .default(null),
  language: z.literal('system').or(language).default('system'),
  /** Null until the venue has been asked. */
  wording: oneOf(['traditional', 'clean']).nullable().default(null),
  /** Preselected for a new game. `house` names a set of house rules; if that has gone, `rules` stands in. */
  usualRules: z.object({ rules, house: name.nullable() }).nullable().default(null),
  /** What the TV shows. With `auto` it follows a tournament, and is otherwise the board. */
  show: oneOf(['auto', ...SHOWS]).default('auto'),
  odds: flag.default(false),
  /** Lets a key show what the computer would do, in real games too. */
  hints: flag.default(false),
  /** The table at which strangers play by themselves. */
  walkUp: table.nullable().default(null),
  /** The cash book is off while this is null. */
  currency: oneOf(Object.keys(CURRENCIES) as Currency[])
    .nullable()
    .default(null),
  finesOnTv: flag.default(false),
  /** The TV counts fees and donations from the night `from` on, against `target` cents. */
  appeal: z
    .object({ target: whole(1, MOST_CENTS), from: z.iso.date() })
    .nullable()
    .default(null),
  caller: oneOf(['off', 'short', 'full']).default('off'),
  volume: whole(0, 100).default(70),
  muted: flag.default(false),
});
export type Preferences = z.infer<typeof preferences>;

export const media = z.partialRecord(slot, mediaFile.extend({ id: mediaId }));
export type Media = z.infer<typeof media>;

/** What typed digits mean: a player's final hand, or a single throw. With `screen`, the host throws. */
export const entryMode = oneOf(['hands', 'throws', 'screen']);
export type EntryMode = z.infer<typeof entryMode>;

/** What every screen knows beside its table. */
export interface Venue {
  readonly demo: boolean;
  readonly entryModes: Readonly<Record<string, EntryMode>>;
  readonly houseRules: readonly HouseRules[];
  readonly preferences: Preferences;
  readonly media: Media;
  readonly onAir: OnAir;
  readonly camera: CameraSetup | null;
  readonly kiosk: KioskState;
  readonly event: TournamentSummary | null;
  /** Where other devices reach the scoreboard. */
  readonly addresses: readonly string[];
  /** The tables that a phone may score. */
  readonly phoneTables: readonly number[];
  /** Why the last entry could not be saved. Cleared by the next successful save. */
  readonly unsaved: string | null;
  readonly notices: readonly Notice[];
}

/** A file as it travels to a screen: base64, or null if it has gone. */
export interface EncodedFile {
  readonly bytes: string | null;
}

/** For the network: enough to draw a board or, for a scorer, start a game. Notices are hidden, as they name files. */
export function publicVenue(venue: Venue, role: Role): Venue {
  const { demo, entryModes, preferences, onAir, event, addresses, phoneTables, unsaved } = venue;
  const files = Object.entries(venue.media).map(([slot, { id, type }]) => [slot, { id, type, name: '' }] as const);
  const houseRules = role.kind === 'scorer' ? venue.houseRules : [];
  const hidden = { notices: [], camera: null, kiosk: { on: false, locked: false } };
  return {
    demo,
    entryModes,
    preferences,
    onAir,
    event,
    addresses,
    phoneTables,
    unsaved,
    houseRules,
    media: Object.fromEntries(files),
    ...hidden,
  };
}

export const VENUE_CALLS = {
  /** A guest may only mute, and answer the question about wording once. */
  setPreferences: call(changesTo(preferences), noOutput, AT_THE_PC),
  /** True until the settings are first saved, which seating a game's players does too. */
  firstStart: call(noInput, returns<{ first: boolean }>(), OPERATOR_ONLY),
  setMedia: call(z.object({ slot, file: mediaFile.extend({ bytes: base64 }).nullable() }), noOutput, OPERATOR_ONLY),
  media: call(z.object({ id: mediaId }), returns<EncodedFile>(), EVERYONE),
  /** Offers to play the table's sounds. A null `page` withdraws the offer. */
  offerSound: call(z.object({ table, page: oneOf(SCREENS).nullable() }), noOutput, EVERYONE),
  dismissNotices: call(noInput, noOutput, OPERATOR_ONLY),
};
