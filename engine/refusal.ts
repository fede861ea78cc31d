import type { Refusal } from './types';

export function isRefusal(value: object): value is Refusal {
  return 'code' in value;
}
