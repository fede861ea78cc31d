import { formatCents } from '../../engine/club/money';
import { isFailure } from '../../protocol/failure';
import { ALL_TIME } from '../../protocol/records';
import { localeOf, textFor } from '../../text/languages';
import { resultCounts, resultNote } from '../../text/result-notes';
import { UserError } from '../files/errors';
import { compared, resultsIn, storeResults } from '../host/club/results';
import { dataFolder } from '../host/folder/location';
import { peekSettings } from '../host/settings/recovery';
import { aligned } from './columns';
import { fromHistory, peek } from './peek';
import { print, printJson, warn } from './print';
import { accountOf, bytesOf, choicesOf, openHost, type SheetFlags } from './sheet';

export async function importResults(file: string, flags: SheetFlags): Promise<void> {
  const data = dataFolder(flags.data);
  const settings = peekSettings(data);
  const text = textFor('namibia', localeOf(settings.preferences));
  const sheet = await resultsIn(bytesOf(file, text), choicesOf(flags), settings);
  if (isFailure(sheet)) throw new UserError(`${file}: ${text.failure(sheet)}`);
  const host = await openHost(data, text);
  try {
    const preview = compared(sheet, {}, host.settings.current.roster, host.book.lines);
    const account = accountOf(
      preview,
      { fields: text.past.fields, note: (row) => resultNote(row, text, settings.preferences.currency) },
      text,
    );
    const failure = storeResults(host.settings, host.book, preview);
    if (failure)
      throw new UserError([text.failure(failure), ...(failure.code === 'bad-list' ? account : [])].join('\n'));
    print([...account, text.past.done(...resultCounts(preview))]);
  } finally {
    host.close();
  }
}

/** Read-only, so it works beside a running scoreboard. */
export async function balances(options: { data?: string; json?: boolean }): Promise<void> {
  const { preferences } = peek(options.data).settings;
  const { cash } = textFor('namibia', localeOf(preferences));
  const { accounts, damaged } = await fromHistory(options.data, (history) => history.ask('cash', ALL_TIME));
  if (damaged > 0) warn([cash.damaged(damaged)]);
  const rows = accounts.map(({ name, owes }) => [name, formatCents(owes, preferences.currency)]);
  if (options.json) printJson(accounts.map(({ name, owes }) => ({ name, owes })));
  else
    print(
      rows.length > 0
        ? [...aligned([[cash.member, cash.columns.owes], ...rows], 1), '', cash.creditAbout]
        : [cash.noBalances],
    );
}
