import { z } from 'zod';
import type { Customs, House, RulesetName } from '../engine/types';
import { name, rules } from './fields';
import { customs, house } from './rules';

/** A named set of house rules: all of a `new-game` but its players. */
export interface HouseRules {
  readonly name: string;
  readonly rules: RulesetName;
  readonly house: House;
  readonly customs: Omit<Customs, 'name'>;
}

export const houseRules = z.object(
  { name, rules, house: house.default({}), customs: customs.omit({ name: true }).default({}) },
  { error: 'it must be a JSON object' },
) satisfies z.ZodType<HouseRules>;
