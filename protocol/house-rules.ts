import { z } from 'zod';
import type { Customs, House, RulesetName } from '../engine/types';
import { call, noOutput, OPERATOR_ONLY, returns } from './call';
import { base64, name, rules } from './fields';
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

export const HOUSE_RULES_CALLS = {
  saveHouseRules: call(z.object({ set: houseRules, replaces: z.string().optional() }), noOutput, OPERATOR_ONLY),
  deleteHouseRules: call(z.object({ name: z.string() }), noOutput, OPERATOR_ONLY),
  importHouseRules: call(z.object({ file: base64 }), returns<HouseRules>(), OPERATOR_ONLY),
  exportHouseRules: call(z.object({ set: houseRules }), returns<{ text: string }>(), OPERATOR_ONLY),
};
