import { digits } from './dice';
import { isAus } from './hand';
import { firstRepeat } from './list';
import { SWITCHES, type House, type Refusal, type SwitchName, type SwitchWith } from './types';

/** A refusal if these switches make the game unplayable. */
export function impossible({ specials = [] }: House): Refusal | null {
  if (specials.some(({ dice }) => isAus(dice))) return { code: 'special-aus' };
  const twice = firstRepeat(specials, ({ dice }) => digits(dice));
  return twice ? { code: 'special-twice', dice: twice.dice } : null;
}

export function isNumberSwitch(name: SwitchName): name is SwitchWith<{ min: number }> {
  const range = SWITCHES[name];
  return typeof range === 'object' && 'min' in range;
}

export function isChoiceSwitch(name: SwitchName): name is SwitchWith<readonly unknown[]> {
  return Array.isArray(SWITCHES[name]);
}
