import type { DiceStatus } from '../../electron/host/messages';
import type { Text } from '../../text';
import type { Scene } from '../keys/prompt';
import type { Remark } from '../keys/remarks.svelte';

export function stateOf({ connected, paused }: DiceStatus): keyof Text['dice']['states'] {
  return connected ? (paused ? 'paused' : 'connected') : 'away';
}

export function deviceRemark({ device, text }: Scene): Remark | null {
  const remark = device?.remark;
  if (!remark) return null;
  return {
    text: text.dice.remark(remark, remark.kind === 'refused' ? text.failure(remark.failure) : ''),
    refusal: true,
  };
}
