import { z } from 'zod';
import { isFailure, type Failure } from '../../../protocol/failure';
import type { Host } from '../host';
import { readHouseRules, withFreeName, withoutSet, withSet, writeHouseRules } from './house-rules';
import type { Venue } from '../../../protocol/messages';
import { mayOperate } from '../../../protocol/roles';
import { houseRules, type HouseRules } from '../../../protocol/house-rules';
import { call, upload, type Handlers } from '../handlers';

function save(host: Host, set: HouseRules, replaces?: string): Venue | Failure {
  const saved = withSet(host.settings.houseRules, set, replaces);
  return isFailure(saved) ? saved : host.changeSettings({ houseRules: saved });
}

export const HOUSE_RULES_CALLS: Handlers<`${'save' | 'delete' | 'import' | 'export'}HouseRules`> = {
  saveHouseRules: call(z.object({ set: houseRules, replaces: z.string().optional() }), mayOperate, ({ host }, input) =>
    save(host, input.set, input.replaces),
  ),

  deleteHouseRules: call(z.object({ name: z.string() }), mayOperate, ({ host }, { name }) =>
    host.changeSettings({ houseRules: withoutSet(host.settings.houseRules, name) }),
  ),

  importHouseRules: call(z.object({ file: upload }), mayOperate, ({ host }, { file }) => {
    const read = readHouseRules(file);
    if (isFailure(read)) return read;
    const set = withFreeName(host.settings.houseRules, read);
    const saved = save(host, set);
    return isFailure(saved) ? saved : set;
  }),

  exportHouseRules: call(z.object({ set: houseRules }), mayOperate, (_, { set }) => ({ text: writeHouseRules(set) })),
};
