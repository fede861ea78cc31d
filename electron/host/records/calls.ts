import { hallOf } from '../../../engine/records/hall';
import { isFailure } from '../../../protocol/failure';
import { ALL_TIME, type RECORDS_CALLS, type Season } from '../../../protocol/records';
import { mayOperate } from '../../../protocol/roles';
import { localeOf, textFor } from '../../../text/languages';
import { leagueCells } from '../../../text/league-table';
import { exported } from '../../files/spreadsheet';
import type { Handlers } from '../handlers';
import { nightOf, seasonOn } from '../night';
import { Queue } from '../queue';
import { settle, type SettleNeeds } from './settle';

export function recordsCalls(needs: SettleNeeds): Handlers<typeof RECORDS_CALLS> {
  const { history, settings } = needs;
  // Two presses at once must not both find the same debt open.
  const settling = new Queue();
  const currentSeason = (): Season | null => seasonOn(settings.current.league.seasons, nightOf(Date.now()));
  return {
    tonight: () => history.tonight(),
    settle: (input) => settling.run(() => settle(needs, input)),
    league: (period) => history.league(period),
    leagueSettings: () => ({ ...settings.current.league, current: currentSeason() }),
    setLeague: (change) => settings.save({ league: { ...settings.current.league, ...change } }),
    player: (input) => history.ask('player', input),
    games: (filter) => history.ask('games', filter),

    hall: async () => {
      const season = currentSeason();
      return {
        ...hallOf((await history.league({ ...(season ?? ALL_TIME), rankBy: 'score' })).rows),
        season: season?.name ?? null,
      };
    },

    exportLeague: async ({ language, format, ...period }) => {
      const text = textFor('namibia', localeOf({ ...settings.current.preferences, language }));
      return await exported(leagueCells(await history.league(period), text), format, text.csvSeparator);
    },

    story: async (game, { access }) => {
      const story = await history.ask('story', game);
      // The commands amount to an export of the game, which only an operator may have.
      return isFailure(story) || mayOperate(access.role) ? story : { ...story, commands: [] };
    },
  };
}
