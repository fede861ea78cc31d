/** Money is whole cents. */
export type Cents = number;

export const MOST_CENTS = 99_999_999;

/** Each is written the way its sample is. */
export const CURRENCIES = {
  EUR: { before: '', group: '.', point: ',', after: '\u00a0€' },
  'EUR-en': { before: '€', group: ',', point: '.', after: '' },
  GBP: { before: '£', group: ',', point: '.', after: '' },
  NAD: { before: 'N$\u00a0', group: ',', point: '.', after: '' },
  ZAR: { before: 'R\u00a0', group: '\u00a0', point: ',', after: '' },
  USD: { before: '$', group: ',', point: '.', after: '' },
  CHF: { before: 'CHF\u00a0', group: '’', point: '.', after: '' },
} as const;
export type Currency = keyof typeof CURRENCIES;

const PLAIN = { before: '', group: '', point: '.', after: '' };

export function formatCents(cents: Cents, currency: Currency | null): string {
  const { before, group, point, after } = currency ? CURRENCIES[currency] : PLAIN;
  const digits = String(Math.abs(cents)).padStart(3, '0');
  const whole = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, group);
  return `${cents < 0 ? '−' : ''}${before}${whole}${point}${digits.slice(-2)}${after}`;
}

const SYMBOL = /N\$|[€£$]|\b(?:euros?|eur|gbp|nad|zar|usd|chf)\b|(?:euros?|eur)$|\bR(?=[ \d])/gi;
/** `-,50` is fifty cents, just as `2,-` is two euros. */
const NO_WHOLE = /^--?(,\d\d)$/;
const AMOUNT =
  /^(?<whole>\d*|[1-9]\d{0,2}(?<group>[.,'’ ])\d{3}(?:\k<group>\d{3})*)(?:(?<point>[.,])(?<part>\d{1,2}|-{1,2}))?$/;

/** An amount as people type it; null if it is none. `1.234` is taken only from a venue that groups its thousands so. */
export function centsIn(typed: string, currency: Currency | null): Cents | null {
  const bare = typed
    .slice(0, 40)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[−–]/g, '-')
    .replace(SYMBOL, '')
    .trim()
    .replace(NO_WHOLE, '0$1');
  const unsigned = bare.replace(/^[-+] ?|^\((.*)\)$/, '$1').trim();
  const { whole, group, point, part = '' } = AMOUNT.exec(unsigned)?.groups ?? {};
  if (whole === undefined || !/\d/.test(unsigned) || (group && group === point)) return null;
  const isDoubtful = !point && /^\d+[.,]\d{3}$/.test(whole) && (!currency || CURRENCIES[currency].group !== group);
  const cents = Number(whole.replace(/\D/g, '') + part.replace(/-/g, '').padEnd(2, '0'));
  return isDoubtful || cents > MOST_CENTS ? null : /^[-(]/.test(bare) && cents > 0 ? -cents : cents;
}
