import { isFailure } from '../../protocol/failure';
import { localeOf, textFor } from '../../text/languages';
import { signUpCounts, signUpNote } from '../../text/sign-up-notes';
import { UserError } from '../files/errors';
import { dataFolder } from '../host/folder/location';
import { listed } from '../host/roster/people';
import { compare, enrol } from '../host/roster/sign-up/enrol';
import { readList } from '../host/roster/sign-up/read';
import { peekSettings } from '../host/settings/recovery';
import { aligned } from './columns';
import { peek } from './peek';
import { print, printJson } from './print';
import { accountOf, bytesOf, choicesOf, openHost, type SheetFlags } from './sheet';

export async function importPlayers(file: string, flags: SheetFlags): Promise<void> {
  const data = dataFolder(flags.data);
  const { preferences, roster } = peekSettings(data);
  const text = textFor('namibia', localeOf(preferences));
  const list = await readList(bytesOf(file, text), choicesOf(flags));
  if (isFailure(list)) throw new UserError(`${file}: ${text.failure(list)}`);
  const { preview } = compare(list, roster);
  const account = accountOf(preview, { fields: text.signUp.fields, note: (row) => signUpNote(row, text) }, text);
  const host = await openHost(data, text);
  try {
    const done = enrol(host.settings, list);
    if (isFailure(done))
      throw new UserError([text.failure(done), ...(done.code === 'bad-list' ? account : [])].join('\n'));
    print([...account, text.signUp.done(...signUpCounts(preview))]);
  } finally {
    host.close();
  }
}

/** Read-only, so it works beside a running scoreboard. */
export function listPlayers(options: { data?: string; json?: boolean }): void {
  const { settings } = peek(options.data);
  const { signUp } = textFor('namibia', localeOf(settings.preferences));
  const people = listed(settings.roster);
  const rows = people.map(({ name, team, retired }) => [name, team ?? '', retired ? signUp.retired : '']);
  if (options.json) printJson(people.map(({ name, team }) => ({ name, team })));
  else print(people.length > 0 ? aligned(rows, Infinity).map((line) => line.trimEnd()) : [signUp.nobody]);
}
