/** A night is a date such as 2026-03-06, and a time is milliseconds since 1970. */
interface Dates {
  readonly date: (night: string) => string;
  readonly day: (night: string) => string;
  readonly shortDay: (night: string) => string;
  readonly month: (night: string) => string;
  readonly clock: (time: number) => string;
}

export function datesIn(locale: string): Dates {
  // A format is slow to make, and most starts never show a date.
  const worded = (options: Intl.DateTimeFormatOptions): ((time: number) => string) => {
    let format: Intl.DateTimeFormat | undefined;
    return (time) => (format ??= new Intl.DateTimeFormat(locale, options)).format(time);
  };
  const ofNight = (options: Intl.DateTimeFormatOptions): ((night: string) => string) => {
    const word = worded({ ...options, timeZone: 'UTC' });
    return (night) => word(Date.parse(night));
  };
  return {
    date: ofNight({ dateStyle: 'long' }),
    day: ofNight({ dateStyle: 'full' }),
    shortDay: ofNight({ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' }),
    month: ofNight({ month: 'long', year: 'numeric' }),
    clock: worded({ timeStyle: 'short' }),
  };
}
