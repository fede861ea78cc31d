import { isStart } from '../../engine/command';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Text } from '../../text';
import { textAt } from '../../text/languages';
import { terminal } from '../../text/terminal';
import { UserError } from '../files/errors';
import { parseRequestText } from '../host/tables/request-text';
import { Table } from '../host/tables/table';
import { linesOf, readCommands, undoneStarts } from './command-file';
import { print, printable, printJson, readerCaughtUp, warn } from './print';
import { report, standings } from './report';
import { venueLocale } from './venue-locale';

function refused(file: string, number: number, reason: string, hint = ''): UserError {
  return new UserError(printable(`${file}, line ${number}: ${reason}`) + hint);
}

function reasonFor(failure: Failure, text: Text): string {
  return `${text.failure(failure)} (${failure.code})`;
}

export async function replay(file: string, { json = false }: { json?: boolean }): Promise<void> {
  const table = new Table();
  const locale = venueLocale();
  const commands = readCommands(file);
  const undone = undoneStarts(commands);
  for (const { number, line } of linesOf(commands)) {
    const { view: before, timeline: past } = table;
    const request = parseRequestText(line);
    if (isFailure(request))
      throw refused(
        file,
        number,
        reasonFor(request, textAt(before, locale)),
        /^\{.*\}$/s.test(line) ? '' : terminal.oneALine,
      );
    if (request.command.type === 'roll') throw refused(file, number, terminal.noRolling);
    const answer = table.submit(request);
    if (isFailure(answer)) throw refused(file, number, reasonFor(answer, textAt(before, locale)));
    if (answer.table === before) continue;
    const starts = isStart(request.command);
    if (starts && !undone.has(number)) table.forgetEarlier();
    if (json) continue;
    if (starts && before.phase === 'over') print(['', ...standings(before, locale), '']);
    print(report(before, answer, past, locale));
    await readerCaughtUp();
  }
  if (table.view.rev === 0) warn([terminal.noCommands(file)]);
  if (json) printJson(table.view);
  else print(['', ...standings(table.view, locale)]);
}
