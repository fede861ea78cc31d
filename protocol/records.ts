import { z } from 'zod';
import { firstRepeat } from '../engine/list';
import { foldName } from '../engine/names';
import { DEBTS } from '../engine/records/tonight';
import { name, oneOf, whole } from './fields';

const MAX_SEASONS = 100;

export const night = z.iso.date({ error: 'must be a date such as 2026-03-06' });

const inOrder = ({ from, to }: Period): boolean => from === null || to === null || from <= to;
const backwards = { path: ['to'], error: 'must not be before the first night' };

/** From one night to another, both included. Null leaves that end open. */
export interface Period {
  readonly from: string | null;
  readonly to: string | null;
}

export const ALL_TIME: Period = { from: null, to: null };

const ends = { from: night.nullable().default(null), to: night.nullable().default(null) };

export const period = z.object(ends).refine(inOrder, backwards);

const season = z.object({ name, ...ends }).refine(inOrder, backwards);
export type Season = z.infer<typeof season>;

export const league = z.object({
  minGames: whole(1, 1000).default(5),
  seasons: z
    .array(season)
    .max(MAX_SEASONS, { error: `must list at most ${MAX_SEASONS} seasons` })
    .refine((seasons) => !firstRepeat(seasons, (each) => foldName(each.name)), 'must each have a name of their own')
    .readonly()
    .default([]),
});
export type LeagueSettings = z.infer<typeof league>;

export const debt = oneOf(DEBTS);

const settled = z.object({ id: z.string(), debt, game: z.int().optional(), time: z.number().optional() });

/** What was settled on one night, after its game had left the table. */
export const tab = z.object({ night, settled: z.array(settled).readonly() });
