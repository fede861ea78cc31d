import { refuseOrder } from '../../../engine/tournament/order';
import { isFailure } from '../../../protocol/failure';
import type { TOURNAMENT_CALLS } from '../../../protocol/tournament';
import { sheetOf } from '../../../text/event-sheets';
import { localeOf, textFor } from '../../../text/languages';
import { exported } from '../../files/spreadsheet';
import type { Handlers } from '../handlers';
import type { SettingsStore } from '../settings/store';
import type { TournamentRunner } from './runner';

export function tournamentCalls(runner: TournamentRunner, settings: SettingsStore): Handlers<typeof TOURNAMENT_CALLS> {
  return {
    tournament: () => runner.shown,
    standings: ({ only }) => {
      const live = runner.standings;
      return only ? { ...live, standings: live.standings.filter(({ id }) => only.includes(id)) } : live;
    },
    effect: ({ order }) => runner.preview(order),

    order: ({ order }) => {
      const result = runner.submit(order);
      const { preferences } = settings.current;
      if (isFailure(result) || order.type !== 'close' || preferences.show === 'auto') return result;
      // Reset a manually chosen show, or it would stay on after the tournament.
      return settings.save({ preferences: { ...preferences, show: 'auto' } }) ?? result;
    },

    exportEvent: ({ sheet, language, format }) => {
      const { view } = runner;
      if (!view) return refuseOrder('none-open');
      const text = textFor(view.plan.rules, localeOf({ ...settings.current.preferences, language }));
      return exported(sheetOf(view, sheet, text), format, text.csvSeparator);
    },
  };
}
