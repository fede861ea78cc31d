const MONTHS = [
  'jan|jän',
  'feb',
  'mar|mär|mrz|mrt|maart',
  'apr',
  'may|mai|mei',
  'jun',
  'jul',
  'aug',
  'sep',
  'oct|okt',
  'nov',
  'dec|dez|des',
];
const TIME = /[T ,]+\d{1,2}:\d\d.*$/;
/** Excel counts days from here. */
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);

function dateOf(year: number, month: number, day: number): string | null {
  const date = new Date(Date.UTC(year < 100 ? year + (year < 70 ? 2000 : 1900) : year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && date.getUTCFullYear() >= 1900;
  return exists && year < 10_000 ? date.toISOString().slice(0, 10) : null;
}

/** What a typed date is with the day first, and with the month first. Only slashes and dashes can make the two differ. */
export function readingsOf(typed: string): [dayFirst: string | null, monthFirst: string | null] {
  const text = typed
    .slice(0, 60)
    .replace(TIME, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const numbers = text.match(/\d+/g) ?? [];
  const [a = 0, b = 0, c = 0] = numbers.map(Number);
  const month = MONTHS.findIndex((names) => new RegExp(`(?:^|\\P{L})(?:${names})`, 'iu').test(text)) + 1;
  const either = (date: string | null): [string | null, string | null] => [date, date];
  if (/^[2-6]\d{4}$/.test(text)) return either(new Date(EXCEL_EPOCH + a * 86_400_000).toISOString().slice(0, 10));
  if (numbers.length === 2 && month > 0) return either(a > 31 ? dateOf(a, month, b) : dateOf(b, month, a));
  if (numbers.length !== 3) return either(null);
  if (a > 31) return either(dateOf(a, b, c));
  return /\d\. ?\d/.test(text) ? either(dateOf(c, b, a)) : [dateOf(c, b, a), dateOf(c, a, b)];
}
