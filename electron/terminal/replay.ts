import { isStart } from '../../engine/command';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Text } from '../../text';
import { textAt } from '../../text/languages';
import { UserError } from '../files/errors';
import { parseRequestText } from '../host/tables/request-text';
import { Table } from '../host/tables/table';
import { linesOf, readCommands, undoneStarts } from './command-file';
import { print, printable, printJson, readerCaughtUp, warn } from './print';
import { report, standings } from './report';
import { venueLocale } from './venue-locale';

const NO_ROLLING = 'A replay draws no dice. Give the dice that fell, as a throw.';
const ONE_A_LINE = '\nEach line must hold one whole command and nothing else, such as {"type":"stand"}.';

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
      throw refused(file, number, reasonFor(request, textAt(before, locale)), /^\{.*\}$/s.test(line) ? '' : ONE_A_LINE);
    if (request.command.type === 'roll') throw refused(file, number, NO_ROLLING);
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
  if (table.view.rev === 0) warn([`${file} holds no commands.`]);
  if (json) printJson(table.view);
  else print(['', ...standings(table.view, locale)]);
}
