import type { DiceStatus } from '../../protocol/dice';
import type { Text } from '../../text';
import type { Scene } from '../link/scene';

export function stateOf({ connected, paused }: DiceStatus): keyof Text['dice']['states'] {
  return connected ? (paused ? 'paused' : 'connected') : 'away';
}

export function deviceRemark({ device, text }: Scene): string | null {
  const remark = device?.remark;
  return remark ? text.dice.remark(remark, remark.kind === 'refused' ? text.failure(remark.failure) : '') : null;
}
