import { z } from 'zod';
import { object } from '../../../engine/tournament/order';
import { effectOf } from '../../../engine/tournament/result';
import { textFor } from '../../../text';
import { EVENT_SHEETS, sheetOf } from '../../../text/event-sheets';
import { LANGUAGE_NAMES, voiceOf } from '../../../text/voice';
import { csvOf } from '../../files/csv';
import { mayOperate } from '../roles';
import { oneOf } from '../schemas/fields';
import { askedOrder, result } from '../schemas/order';
import type { TournamentCalls } from '../tournament/messages';
import { anyone, call, type Handlers } from './call';

export const TOURNAMENT_CALLS: Handlers<keyof TournamentCalls> = {
  tournament: call(z.object({}), anyone, ({ host }) => host.steward.shown),

  order: call(z.object({ order: askedOrder }), mayOperate, ({ host }, { order }) => host.steward.order(order) ?? {}),

  effect: call(z.object({ order: result }), mayOperate, ({ host: { steward } }, { order }) =>
    steward.tournament ? effectOf(steward.tournament, order) : object('none-open'),
  ),

  tournamentCsv: call(
    z.object({ sheet: oneOf(EVENT_SHEETS), language: oneOf(LANGUAGE_NAMES) }),
    mayOperate,
    ({ host }, { sheet, language }) => {
      const { view } = host.steward;
      if (!view) return object('none-open');
      const text = textFor(view.plan.rules, voiceOf({ ...host.settings.preferences, language }));
      const { head, rows, texts } = sheetOf(view, sheet, text);
      return { text: csvOf([head, ...rows], language, texts) };
    },
  ),
};
