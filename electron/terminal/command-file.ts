import { isStart } from '../../engine/command';
import { isFailure } from '../../protocol/failure';
import { causes } from '../../text/causes';
import { terminal } from '../../text/terminal';
import { decodeText } from '../files/decode';
import { readFile, sizeOf } from '../files/disk';
import { causeOf, UserError } from '../files/errors';
import { RecentIds } from '../host/tables/recent-ids';
import { parseRequestText } from '../host/tables/request-text';
import { printable } from './print';

const MAX_MEGABYTES = 50;

export function readCommands(file: string): string {
  try {
    if (sizeOf(file) > MAX_MEGABYTES * 1e6) throw new Error(causes.tooLarge(MAX_MEGABYTES));
    return decodeText(readFile(file));
  } catch (error) {
    throw new UserError(printable(terminal.unreadable(file, causeOf(error))));
  }
}

/** The lines that aren't blank, one at a time: a list of them all can be many times the size of the file. */
export function* linesOf(commands: string): Generator<{ number: number; line: string }> {
  let number = 0;
  for (const [whole] of commands.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    number++;
    const line = whole.trim();
    if (line) yield { number, line };
  }
}

/** The numbers of the lines that start a game and are undone later. Only those need the game before them. */
export function undoneStarts(commands: string): Set<number> {
  const undone = new Set<number>();
  const ids = new RecentIds();
  /** For each command not undone: its line number if it is a start that was never undone, or else 0. */
  const standing: number[] = [];
  for (const { number, line } of linesOf(commands)) {
    const request = parseRequestText(line);
    if (isFailure(request) || request.command.type === 'roll') break;
    const { command, id } = request;
    if (id !== undefined && ids.has(id)) continue;
    if (id !== undefined) ids.add(id);
    if (command.type === 'undo') undone.add(standing.pop() ?? 0);
    else standing.push(isStart(command) ? number : 0);
  }
  undone.delete(0);
  return undone;
}
