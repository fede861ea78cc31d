import { z } from 'zod';
import { isFailure } from '../failure';
import { mayOperate } from '../roles';
import { parse } from '../schemas/parse';
import { preferences } from '../schemas/preferences';
import { call, type Handlers } from './call';

export const VENUE_CALLS: Handlers<'setPreferences' | 'dismissNotices'> = {
  setPreferences: call(z.looseObject({}), mayOperate, ({ host }, change) => {
    const changed = parse(preferences, { ...host.settings.preferences, ...change });
    return isFailure(changed) ? changed : host.changeSettings({ preferences: changed });
  }),

  dismissNotices: call(z.object({}), mayOperate, ({ host }) => host.dismissNotices()),
};
