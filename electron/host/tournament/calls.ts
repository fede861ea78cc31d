import { z } from 'zod';
import { refuseOrder } from '../../../engine/tournament/order';
import { isFailure } from '../../../protocol/failure';
import { oneOf } from '../../../protocol/fields';
import { mayOperate } from '../../../protocol/roles';
import { askedOrder } from '../../../protocol/tournament';
import { textFor } from '../../../text';
import { EVENT_SHEETS, sheetOf } from '../../../text/event-sheets';
import { LANGUAGE_NAMES, localeOf } from '../../../text/locale';
import { csvOf } from '../../files/csv';
import { anyone, call, type Handlers } from '../handlers';
import type { TournamentCalls } from './messages';

export const TOURNAMENT_CALLS: Handlers<keyof TournamentCalls> = {
  tournament: call(z.object({}), anyone, ({ host }) => host.tournament.shown),

  order: call(z.object({ order: askedOrder }), mayOperate, ({ host }, { order }) => {
    const told = host.tournament.tell(order);
    const { preferences } = host.settings;
    if (isFailure(told) || order.type !== 'close' || preferences.show === 'auto') return told;
    // A show that was picked by hand would outlast the tournament.
    const venue = host.changeSettings({ preferences: { ...preferences, show: 'auto' } });
    return isFailure(venue) ? venue : told;
  }),

  effect: call(z.object({ order: askedOrder }), mayOperate, ({ host }, { order }) => host.tournament.foresee(order)),

  tournamentCsv: call(
    z.object({ sheet: oneOf(EVENT_SHEETS), language: oneOf(LANGUAGE_NAMES) }),
    mayOperate,
    ({ host }, { sheet, language }) => {
      const { view } = host.tournament;
      if (!view) return refuseOrder('none-open');
      const text = textFor(view.plan.rules, localeOf({ ...host.settings.preferences, language }));
      const { head, rows, texts } = sheetOf(view, sheet, text);
      return { text: csvOf([head, ...rows], language, texts) };
    },
  ),
};
