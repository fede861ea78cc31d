import { debtOf } from '../engine/club/accounts';
import type { CashReport, Statement } from '../protocol/club';
import type { HouseRules } from '../protocol/house-rules';
import type { Text } from '.';

export const ACCOUNT_COLUMNS = ['before', 'charged', 'paid', 'owes'] as const;
export function tillRows({ elsewhere }: CashReport['till']): (keyof CashReport['till'])[] {
  return [
    'before',
    'payments',
    'fees',
    'donations',
    'spending',
    'after',
    ...(elsewhere ? (['elsewhere'] as const) : []),
  ];
}

/** A report as one sheet: the members, and under them the till. Amounts are bare numbers, so that they can be added up. */
export function accountCells(
  { accounts, till }: CashReport,
  { cash, league }: Text,
): { head: string[]; rows: string[][]; texts: number[] } {
  const amount = (cents: number): string => league.decimal(cents / 100);
  return {
    head: [cash.member, ...ACCOUNT_COLUMNS.map((column) => cash.columns[column])],
    rows: [
      ...accounts.map((account) => [account.name, ...ACCOUNT_COLUMNS.map((column) => amount(account[column]))]),
      [],
      ...tillRows(till).map((row) => [cash.till[row], amount(till[row])]),
    ],
    texts: [0],
  };
}

/** Words the forfeits of all the venue's house rules, since the book spans them. */
export function withAllForfeits(text: Text, sets: readonly HouseRules[]): Text {
  return text.under({ rules: 'namibia', customs: { forfeits: sets.flatMap(({ customs }) => customs.forfeits ?? []) } });
}

export interface StatementLine {
  readonly night: string;
  readonly what: string;
  readonly cents: number;
  /** The balance after it. */
  readonly owes: number;
}

/** A night's charges of one kind share a line. */
export function statementLines(
  { account, postings }: Statement,
  text: Text,
  sets: readonly HouseRules[],
): StatementLine[] {
  const { forfeit } = withAllForfeits(text, sets);
  const lines = new Map<string, Omit<StatementLine, 'owes'>>();
  for (const posting of postings) {
    const { night, kind, note, imported } = posting;
    const about = imported ? text.cash.imported : kind === 'forfeit' ? forfeit(note ?? '') : note;
    const what = about ? `${text.cash.kinds[kind]}: ${about}` : text.cash.kinds[kind];
    const key = `${night} ${what}`;
    lines.set(key, { night, what, cents: (lines.get(key)?.cents ?? 0) + debtOf(posting) });
  }
  let owes = account.before;
  return Array.from(lines.values(), (line) => ({ ...line, owes: (owes += line.cents) }));
}
