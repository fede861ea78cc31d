import { isFailure, type Failure } from '../../../protocol/failure';
import type { HOUSE_RULES_CALLS, HouseRules } from '../../../protocol/house-rules';
import type { Handlers } from '../handlers';
import type { SettingsStore } from '../settings/store';
import { readHouseRules, withFreeName, withoutSet, withSet, writeHouseRules } from './house-rules';

export function houseRulesCalls(settings: SettingsStore): Handlers<typeof HOUSE_RULES_CALLS> {
  const save = (set: HouseRules, replaces?: string): Failure | null => {
    const saved = withSet(settings.current.houseRules, set, replaces);
    if (isFailure(saved)) return saved;
    const { preferences } = settings.current;
    // The usual rules stay the usual ones under a new name.
    const isUsual = replaces !== undefined && preferences.usualRules?.house === replaces;
    const usualRules = { rules: set.rules, house: set.name };
    return settings.save({ houseRules: saved, ...(isUsual && { preferences: { ...preferences, usualRules } }) });
  };
  return {
    saveHouseRules: ({ set, replaces }) => save(set, replaces),
    deleteHouseRules: ({ name }) => settings.save({ houseRules: withoutSet(settings.current.houseRules, name) }),
    exportHouseRules: ({ set }) => ({ text: writeHouseRules(set) }),

    importHouseRules: ({ file }) => {
      const read = readHouseRules(Buffer.from(file, 'base64'));
      if (isFailure(read)) return read;
      const set = withFreeName(settings.current.houseRules, read);
      return save(set) ?? set;
    },
  };
}
