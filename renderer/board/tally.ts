import type { Text } from '../../text';
import { emsWide } from '../ui/measure.svelte';
import type { Tally } from './row';

export function recordOf({ losses, games }: Tally, { board }: Text): string {
  return games > 0 ? board.lostOf(losses, games) : '';
}

/** In ems. On one line, the debts follow the record without their word. */
export function tallyWidth(tally: Tally, text: Text, oneLine: boolean): number {
  const record = emsWide(recordOf(tally, text));
  const debts = [tally.beer, tally.gin].reduce((ems, owed) => ems + (owed && 1.3 + emsWide(String(owed))), 0);
  return 0.2 + (oneLine ? record + debts : Math.max(record, debts && emsWide(text.board.owes) + debts));
}
