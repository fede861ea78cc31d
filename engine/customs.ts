import { firstRepeat } from './list';
import type { Customs, Refusal } from './types';

export const MAX_FORFEITS = 16;

export function impossibleCustoms({ forfeits = [] }: Customs): Refusal | null {
  const twice = firstRepeat(forfeits, ({ reason }) => reason);
  return twice ? { code: 'forfeit-twice', reason: twice.reason } : null;
}
