import { z } from 'zod';
import { hallOf } from '../../../engine/records/hall';
import { isFailure } from '../../../protocol/failure';
import { flag, oneOf, table } from '../../../protocol/fields';
import { ALL_TIME, debt, league, night, period, type Season } from '../../../protocol/records';
import { isAtThePc, mayOperate } from '../../../protocol/roles';
import { textFor } from '../../../text';
import { LANGUAGE_NAMES, localeOf } from '../../../text/locale';
import { anyone, call, type Handlers } from '../handlers';
import type { Host } from '../host';
import { nightOf, seasonOn } from '../night';
import { parse } from '../parse';
import { Queue } from '../queue';
import { leagueCsv } from './league-csv';
import type { HistoryCalls } from './messages';
import { settle } from './settle';

/** Two presses at once must not both find the same debt open. */
const settling = new Queue();

function currentSeason(host: Host): Season | null {
  return seasonOn(host.settings.league.seasons, nightOf(Date.now()));
}

export const HISTORY_CALLS: Handlers<keyof HistoryCalls> = {
  tonight: call(z.object({}), anyone, ({ host }) => host.history.tonight()),

  settle: call(
    z.object({ id: z.string(), debt, back: flag.default(false) }),
    isAtThePc,
    async ({ host }, input) => (await settling.run(() => settle(host, input.id, input.debt, input.back))) ?? {},
  ),

  hall: call(z.object({}), anyone, async ({ host }) => {
    const season = currentSeason(host);
    return { ...hallOf((await host.history.league(season ?? ALL_TIME)).rows), season: season?.name ?? null };
  }),

  league: call(period, isAtThePc, ({ host }, input) => host.history.league(input)),

  leagueCsv: call(period.safeExtend({ language: oneOf(LANGUAGE_NAMES) }), mayOperate, async ({ host }, input) => {
    const locale = localeOf({ ...host.settings.preferences, language: input.language });
    return { text: leagueCsv((await host.history.league(input)).rows, textFor('namibia', locale)) };
  }),

  leagueSettings: call(z.object({}), isAtThePc, ({ host }) => ({
    ...host.settings.league,
    current: currentSeason(host),
  })),

  setLeague: call(z.looseObject({}), mayOperate, ({ host }, change) => {
    const changed = parse(league, { ...host.settings.league, ...change });
    return isFailure(changed) ? changed : host.changeSettings({ league: changed });
  }),

  games: call(
    z.object({ night: night.nullable(), player: z.string().nullable(), page: z.int().min(0) }),
    isAtThePc,
    ({ host }, input) => host.history.ask('games', input),
  ),

  story: call(z.object({ table, game: z.int().min(1) }), isAtThePc, async ({ host, pass }, input) => {
    const story = await host.history.ask('story', input);
    // Its commands are the game's export.
    return isFailure(story) || mayOperate(pass.role) ? story : { ...story, commands: [] };
  }),
};
