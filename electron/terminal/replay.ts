import fs from 'node:fs';
import { isStart } from '../../engine/command';
import { textAt, type Text } from '../../text';
import { decodeText, splitLines } from '../files/decode';
import { causeOf, Explained } from '../files/errors';
import { isFailure, type Failure } from '../host/failure';
import { parseRequestText } from '../host/schemas/parse';
import { Table } from '../host/table';
import { report, standings } from './report';
import { venueVoice } from './venue-voice';

const MAX_MEGABYTES = 50;
const NO_ROLLING = 'A replay draws no dice. Give the dice that fell, as a throw.';
const ONE_A_LINE = '\nEach line must hold one whole command and nothing else, such as {"type":"stand"}.';

function readCommands(file: string): string[] {
  try {
    if (fs.statSync(file).size > MAX_MEGABYTES * 1e6) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    return splitLines(decodeText(fs.readFileSync(file)));
  } catch (error) {
    throw new Explained(`${file} can’t be read: ${causeOf(error)}.`);
  }
}

function refused(file: string, at: number, text: Text, failure: Failure, hint = ''): Explained {
  return new Explained(`${file}, line ${at + 1}: ${text.failure(failure)} (${failure.code})${hint}`);
}

export function replay(file: string, { json = false }: { json?: boolean }): void {
  const table = new Table();
  const voice = venueVoice();
  for (const [at, line] of readCommands(file).entries()) {
    if (!line.trim()) continue;
    const { view: before, timeline: past } = table;
    const request = parseRequestText(line.trim());
    if (isFailure(request))
      throw refused(file, at, textAt(before, voice), request, /^\s*\{.*\}\s*$/s.test(line) ? '' : ONE_A_LINE);
    if (request.command.type === 'roll') throw new Explained(`${file}, line ${at + 1}: ${NO_ROLLING}`);
    const answer = table.submit(request);
    if (isFailure(answer)) throw refused(file, at, textAt(before, voice), answer);
    if (json || answer.table === before) continue;
    const lastGame = before.phase === 'over' && isStart(request.command) ? ['', ...standings(before, voice), ''] : [];
    for (const told of [...lastGame, ...report(before, answer, past, voice)]) console.log(told);
  }
  if (table.view.rev === 0) console.warn(`${file} holds no commands.`);
  console.log(json ? JSON.stringify(table.view, null, 2) : ['', ...standings(table.view, voice)].join('\n'));
}
