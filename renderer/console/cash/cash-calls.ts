import { centsIn, formatCents, type Cents, type Currency } from '../../../engine/club/money';
import type { Input } from '../../../protocol/calls';
import { FormCalls } from '../../link/form-calls.svelte';
import type { Link } from '../../link/link.svelte';

const SAMPLE = 1250;

/** The cash book's calls, with amounts as the venue writes them. */
export class CashCalls extends FormCalls {
  constructor(
    link: Link,
    private readonly currency: Currency | null,
  ) {
    super(link);
  }

  readonly money = (cents: Cents): string => formatCents(cents, this.currency);

  /** An empty field is 0. Complains, and gives null, if it is no amount or below `least`. */
  amountIn(typed: string, least = 0): Cents | null {
    const cents = typed.trim() ? centsIn(typed, this.currency) : 0;
    if (cents !== null && cents >= least) return cents;
    this.complain(this.link.text.cash.badAmount(typed, this.money(SAMPLE)));
    return null;
  }

  async book(typed: string, entry: Omit<Input<'bookMoney'>, 'cents'>, what: string): Promise<boolean> {
    const cents = this.amountIn(typed, 1);
    const news = cents === null ? undefined : this.link.text.cash.booked(what, this.money(cents));
    return cents !== null && (await this.call('bookMoney', { ...entry, cents }, news)) !== null;
  }
}
