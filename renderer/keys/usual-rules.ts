import type { Preferences } from '../../protocol/venue';
import { ruleSets, setPlayedIn, type RuleSet } from './rule-sets';
import type { Scene } from '../link/scene';

/** The index of the venue's usual rules among `ruleSets`, if it has chosen any. */
export function usualSet(scene: Scene): number | undefined {
  const { usualRules } = scene.venue.preferences;
  if (!usualRules) return undefined;
  const { rules, house } = usualRules;
  return setPlayedIn(ruleSets(scene), { rules, customs: house === null ? {} : { name: house } });
}

export function asUsual({ rules, name, builtIn }: RuleSet): Preferences['usualRules'] {
  return { rules, house: builtIn ? null : name };
}
