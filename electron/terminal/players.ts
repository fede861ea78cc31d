import { isFailure, type SignUpFailure } from '../../protocol/failure';
import { MEGABYTES } from '../../protocol/limits';
import type { ImportReport } from '../../protocol/roster';
import type { Text } from '../../text';
import { reportGroups } from '../../text/import-report';
import { localeOf, textFor } from '../../text/languages';
import { readFile, sizeOf } from '../files/disk';
import { causeOf, UserError } from '../files/errors';
import { dataFolder, InUse } from '../host/folder/location';
import { Host } from '../host/host';
import { listed } from '../host/roster/people';
import { enrol } from '../host/roster/sign-up/enrol';
import { TOO_LARGE, type SignUpList } from '../host/roster/sign-up/faults';
import { readList } from '../host/roster/sign-up/read';
import type { Settings } from '../host/settings/format';
import { peekSettings } from '../host/settings/recovery';
import { aligned } from './columns';
import { peek } from './peek';
import { print, printJson } from './print';
import { openConf } from './store';

function textOf({ preferences }: Settings): Text {
  return textFor('namibia', localeOf(preferences));
}

function table(rows: readonly (readonly string[])[]): string[] {
  return aligned(rows, Infinity).map((line) => line.trimEnd());
}

function listIn(file: string, { signUp }: Text): SignUpList | SignUpFailure {
  let bytes: Buffer;
  try {
    if (sizeOf(file) > MEGABYTES.list * 1e6) return TOO_LARGE;
    bytes = readFile(file);
  } catch (error) {
    throw new UserError(signUp.unreadable(file, causeOf(error)));
  }
  return readList(bytes);
}

async function openHost(data: string, { signUp }: Text): Promise<Host> {
  try {
    return await Host.open({ data, openStore: openConf });
  } catch (error) {
    throw error instanceof InUse ? new UserError(signUp.running(data)) : error;
  }
}

function told(account: ImportReport, text: Text): string[] {
  const groups = reportGroups(account, text).flatMap(({ title, about, items }) => [
    about ? `${title}. ${about}` : title,
    ...table(items.map(({ line, name, note }) => ['', text.signUp.line(line), name, note])),
    '',
  ]);
  return [...groups, text.signUp.done(account.added.length, account.known.length)];
}

export async function importPlayers(file: string, options: { data?: string }): Promise<void> {
  const data = dataFolder(options.data);
  const text = textOf(peekSettings(data));
  const list = listIn(file, text);
  if (isFailure(list)) throw new UserError(`${file}: ${text.failure(list)}`);
  const host = await openHost(data, text);
  try {
    const account = enrol(host.settings, list);
    if (isFailure(account)) throw new UserError(text.failure(account));
    print(told(account, text));
  } finally {
    host.close();
  }
}

/** Read-only, so it works beside a running scoreboard. */
export function listPlayers(options: { data?: string; json?: boolean }): void {
  const { settings } = peek(options.data);
  const { signUp } = textOf(settings);
  const people = listed(settings.roster);
  const rows = people.map(({ name, team, retired }) => [name, team ?? '', retired ? signUp.retired : '']);
  if (options.json) printJson(people.map(({ name, team }) => ({ name, team })));
  else print(people.length > 0 ? table(rows) : [signUp.nobody]);
}
