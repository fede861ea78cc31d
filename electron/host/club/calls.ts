import { isDeepStrictEqual } from 'node:util';
import { needsMember, unreversed, tariffs } from '../../../engine/club/book';
import type { SheetChoices } from '../../../protocol/brought-sheet';
import type { CLUB_CALLS, ResultsPreview } from '../../../protocol/club';
import { isFailure, type Failure } from '../../../protocol/failure';
import { accountCells } from '../../../text/cash-table';
import type { Preferences } from '../../../protocol/venue';
import { localeOf, textFor } from '../../../text/languages';
import { exported } from '../../files/spreadsheet';
import type { Handlers } from '../handlers';
import { nightOf } from '../night';
import type { History } from '../records/history';
import type { SettingsStore } from '../settings/store';
import type { Book } from './book';
import { compared, resultsIn, storeResults } from './results';

/** Whether the screens must ask again for what the cash book shows. */
export function changesTakings(before: Preferences, now: Preferences): boolean {
  return (['currency', 'finesOnTv', 'appeal'] as const).some((name) => !isDeepStrictEqual(before[name], now[name]));
}

export function clubCalls(book: Book, settings: SettingsStore, history: History): Handlers<typeof CLUB_CALLS> {
  const tonight = (): string => nightOf(Date.now());
  const off = (): Failure | null =>
    settings.current.preferences.currency ? null : { code: 'cannot-book', why: 'no-currency' };

  /** `use` runs straight after the comparison, so two imports at once can't both find a row new. */
  async function withResults<Result>(
    { file, ...choices }: SheetChoices & { file: string },
    use: (preview: ResultsPreview) => Result,
  ): Promise<Result | Failure> {
    const sheet = await resultsIn(Buffer.from(file, 'base64'), choices, settings.current);
    return isFailure(sheet) ? sheet : use(compared(sheet, choices, settings.current.roster, book.lines));
  }

  return {
    tariff: () => tariffs(book.lines)(Date.now()),
    setTariff: (tariff) => off() ?? book.add({ type: 'tariff', tariff }),
    reverseEntry: ({ number }) => book.reverse(number),
    cashReport: ({ from, to }) => history.ask('cash', { from, to }),
    cashTonight: () => history.ask('cash', { from: tonight(), to: null }),
    statement: (input) => history.ask('statement', input),
    previewResults: (brought) => withResults(brought, (preview) => preview),
    importResults: (brought) => withResults(brought, (preview) => storeResults(settings, book, preview)),

    bookMoney: ({ id, night = tonight(), ...money }) => {
      const member = settings.current.roster.find((person) => person.id === id);
      if (night > tonight()) return { code: 'cannot-book', why: 'future' };
      if (!member && (id !== null || needsMember(money.kind))) return { code: 'cannot-book', why: 'no-member' };
      return (
        off() ??
        book.add({ type: 'money', ...money, night, person: member ? { id: member.id, name: member.name } : null })
      );
    },

    exportCash: async ({ language, format, from, to }) => {
      const text = textFor('namibia', localeOf({ ...settings.current.preferences, language }));
      return await exported(accountCells(await history.ask('cash', { from, to }), text), format, text.csvSeparator);
    },

    takings: async () => {
      const { currency, finesOnTv, appeal } = settings.current.preferences;
      if (!currency) return { fines: [], raised: null };
      const gifts =
        appeal &&
        unreversed(book.lines, 'money').filter(
          ({ entry }) => entry.night >= appeal.from && ['fee', 'donation'].includes(entry.kind),
        );
      const raised = gifts && gifts.reduce((sum, { entry }) => sum + entry.cents, 0);
      return { fines: finesOnTv ? await history.ask('fines', tonight()) : [], raised };
    },

    pastBatches: () => ({
      batches: unreversed(book.lines, 'past')
        .reverse()
        .map(({ number, entry: { results } }) => {
          const nights = results.map(({ night }) => night).sort();
          return { number, from: nights[0] ?? '', to: nights.at(-1) ?? '', rows: results.length };
        }),
    }),
  };
}
