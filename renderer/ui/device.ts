import type { DiceStatus } from '../../protocol/dice';
import type { Text } from '../../text';
import type { Remark } from '../link/form-calls.svelte';
import type { Scene } from '../link/scene';

export function stateOf({ connected, paused }: DiceStatus): keyof Text['dice']['states'] {
  return connected ? (paused ? 'paused' : 'connected') : 'away';
}

export function deviceRemark({ device, text }: Scene): Remark | null {
  const remark = device?.remark;
  if (!remark) return null;
  const why = 'failure' in remark ? text.failure(remark.failure) : '';
  return { text: text.dice.remark(remark, why), refusal: remark.kind !== 'cleared' };
}
