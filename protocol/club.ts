import { z } from 'zod';
import type { Account, Till } from '../engine/club/accounts';
import { MONEY_KINDS, type BookLine, type Money, type PastResult, type Tariff } from '../engine/club/book';
import { MOST_CENTS, type Cents } from '../engine/club/money';
import type { Posting } from '../engine/club/postings';
import { broughtSheet } from './brought-sheet';
import { call, EVERYONE, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import { language, oneOf, reason, whole } from './fields';
import { MAX_NOTE } from './limits';
import { night, period } from './records';
import { EXPORT_FORMATS, type ResultField, type SheetPreview } from './sheet';

const price = whole(0, MOST_CENTS);

export const tariff = z.object({
  game: price,
  leg: price,
  aus: price,
  ausPaidBy: oneOf(['thrower', 'others']),
  dues: price,
  forfeits: z.record(reason, price),
}) satisfies z.ZodType<Tariff>;

/** `id` is the member's. The night is tonight, if left out. */
const money = z.object({
  kind: oneOf(MONEY_KINDS),
  id: z.string().nullable().default(null),
  cents: whole(1, MOST_CENTS),
  note: z.string().max(MAX_NOTE).default(''),
  night: night.optional(),
});

export interface CashReport {
  readonly accounts: readonly Account[];
  readonly till: Till;
  /** What the treasurer entered for the period, newest first, under today's names. */
  readonly entries: readonly (BookLine<Money> & { readonly reversed: boolean })[];
  /** Lines of the book, and stored games, that can't be read. */
  readonly damaged: number;
}

export interface Statement {
  readonly account: Account;
  readonly postings: readonly Posting[];
}

/** What the venue has chosen to show on the TV. It says nothing of anyone's balance. */
export interface Takings {
  readonly fines: readonly { readonly name: string; readonly cents: Cents }[];
  readonly raised: Cents | null;
}

/** One import, or one night typed in. */
export interface PastBatch {
  readonly number: number;
  readonly from: string;
  readonly to: string;
  readonly rows: number;
}

/** What a row of past results was taken for. */
export type ResultNote =
  | { readonly kind: 'title' | 'heading' | 'total' | 'nameless' | 'made-up' | 'unticked' | 'imported' }
  | { readonly kind: 'future' | 'too-many-losses' | 'differs' | 'twice' }
  | { readonly kind: 'unreadable'; readonly field: ResultField; readonly cell: string }
  | { readonly kind: 'new'; readonly result: PastResult; readonly newcomer: boolean; readonly like?: string };
export type ResultsPreview = SheetPreview<ResultField, ResultNote>;

/** Money is the operator's alone: it needs a kiosk's PIN, and never goes to the network. */
export const CLUB_CALLS = {
  tariff: call(noInput, returns<Tariff>(), OPERATOR_ONLY, 'records'),
  setTariff: call(tariff, noOutput, OPERATOR_ONLY),
  bookMoney: call(money, noOutput, OPERATOR_ONLY),
  /** Reverses an amount, or takes back a whole import. */
  reverseEntry: call(z.object({ number: z.int() }), noOutput, OPERATOR_ONLY),
  cashReport: call(period, returns<CashReport>(), OPERATOR_ONLY, 'records'),
  cashTonight: call(noInput, returns<CashReport>(), OPERATOR_ONLY, 'records'),
  statement: call(period.safeExtend({ id: z.string() }), returns<Statement>(), OPERATOR_ONLY, 'records'),
  exportCash: call(
    period.safeExtend({ language, format: oneOf(EXPORT_FORMATS) }),
    returns<{ file: string }>(),
    OPERATOR_ONLY,
  ),
  takings: call(noInput, returns<Takings>(), EVERYONE, 'records'),
  previewResults: call(broughtSheet, returns<ResultsPreview>(), OPERATOR_ONLY),
  importResults: call(broughtSheet, noOutput, OPERATOR_ONLY),
  pastBatches: call(noInput, returns<{ batches: readonly PastBatch[] }>(), OPERATOR_ONLY, 'records'),
};
