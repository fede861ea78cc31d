import { z } from 'zod';
import type { Glance } from '../engine/glance';
import type { LogPage } from '../engine/log';
import type { Preview } from '../engine/preview';
import type { GameEvent } from '../engine/types';
import type { TableView } from '../engine/view';
import { call, EVERYONE, noOutput, returns, SCORERS, type Topic } from './call';
import { correction, type SentCommand } from './commands';
import { publicStatus, type DiceStatus } from './dice';
import { face, flag, rev, seat, table, whole } from './fields';
import { typedPin } from './kiosk';
import { parseRequest } from './parse';
import type { Role } from './roles';
import { entryMode, publicVenue, type Venue } from './venue';

const sheet = z.object({
  kind: z.literal(['guide', 'ladder', 'rules', 'review', 'log', 'tonight', 'hall', 'takings', 'phone']),
  page: z.int().min(0),
});

/** A page of reference that fills the board. */
export type Sheet = z.infer<typeof sheet>;

/** A screen's unfinished input, so that the TV can show it too. It is forwarded, never stored. */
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

/** Only the PC's own screens can fetch a pairing code, so the others keep showing the game. */
export function publicEcho(said: Echo | null): Echo | null {
  return said?.sheet?.kind === 'phone' ? { ...said, sheet: null } : said;
}

export interface Answer {
  readonly table: TableView;
  readonly events: readonly GameEvent[];
}

export interface WallTable {
  readonly id: number;
  readonly glance: Glance | null;
  readonly quietMs: number | null;
}

/** All that a page needs to begin. */
export interface Watched {
  readonly table: TableView;
  readonly venue: Venue;
  readonly device: DiceStatus | null;
  readonly role: Role;
  /** The topic of each call that has one. */
  readonly topics: Readonly<Record<string, Topic>>;
}

function publicWatched({ table, venue, device, role, topics }: Watched): Watched {
  return { table, role, topics, venue: publicVenue(venue, role), device: publicStatus(device) };
}

const command = z.object({
  table,
  // Parsed separately, so that errors name the field just as they do over HTTP.
  command: z.custom<SentCommand>().transform(parseRequest),
  pin: typedPin.optional(),
  /** Refuses to change a game of an earlier night, so that the page can ask first. */
  cautious: flag.optional(),
});

export const TABLE_CALLS = {
  /** `switching` is true when a page switches tables, rather than having just loaded. */
  watch: call(z.object({ table, switching: flag.optional() }), returns<Watched>(), {
    role: 'watcher',
    network: publicWatched,
  }),
  watchWall: call(z.object({ watching: flag }), returns<{ tables: readonly WallTable[] }>(), EVERYONE),
  log: call(z.object({ table, page: z.int().min(0) }), returns<LogPage>(), EVERYONE),
  command: call(command, returns<Answer>(), SCORERS),
  echo: call(z.object({ table, echo }), noOutput, SCORERS),
  viewBefore: call(z.object({ table, rev }), returns<TableView>(), SCORERS),
  viewAfterLeave: call(z.object({ table, seat }), returns<TableView>(), SCORERS),
  preview: call(z.object({ table, correction }), returns<Preview>(), SCORERS),
  setEntryMode: call(z.object({ table, mode: entryMode }), noOutput, SCORERS),
};
