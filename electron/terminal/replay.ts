import fs from 'node:fs';
import { textAt } from '../../text';
import { decodeText, splitLines } from '../files/decode';
import { causeOf, Explained } from '../files/errors';
import { isFailure } from '../host/failure';
import { parseRequestText } from '../host/schemas/parse';
import { Table } from '../host/table';
import { report, standings } from './report';

const MAX_MEGABYTES = 50;

function readCommands(file: string): string[] {
  try {
    if (fs.statSync(file).size > MAX_MEGABYTES * 1e6) throw new Error(`it is over ${MAX_MEGABYTES} MB`);
    return splitLines(decodeText(fs.readFileSync(file)));
  } catch (error) {
    throw new Explained(`${file} can’t be read: ${causeOf(error)}.`);
  }
}

export function replay(file: string, { json = false }: { json?: boolean }): void {
  const table = new Table();
  for (const [at, line] of readCommands(file).entries()) {
    if (!line.trim()) continue;
    const before = table.view;
    const request = parseRequestText(line.trim());
    const answer = isFailure(request) ? request : table.submit(request);
    if (isFailure(answer))
      throw new Explained(`${file}, line ${at + 1}: ${textAt(before).failure(answer)} (${answer.code})`);
    if (!json) for (const told of report(before, answer)) console.log(told);
  }
  console.log(json ? JSON.stringify(table.view, null, 2) : ['', ...standings(table.view)].join('\n'));
}
