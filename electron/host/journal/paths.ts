import path from 'node:path';
import { entriesIn } from '../../files/disk';
import { isTableName } from '../folder/file-kinds';

const JOURNAL = /^(?:\d{6}|[1-9]\d{6,})\.jsonl$/;

export function tablesIn(data: string): number[] {
  return entriesIn(path.join(data, 'tables'))
    .filter((entry) => isTableName(entry.name) && !entry.isFile())
    .map(({ name }) => Number(name));
}

export function folderOf(data: string, table: number): string {
  return path.join(data, 'tables', String(table));
}

function nameOf(number: number): string {
  return `${String(number).padStart(6, '0')}.jsonl`;
}

export function numberOf(journal: string): number {
  return parseInt(path.basename(journal), 10);
}

export function journalIn(folder: string, number: number): string {
  return path.join(folder, nameOf(number));
}

/** Relative to the data folder, with forward slashes. */
export function journalPath(table: number, game: number): string {
  return `tables/${table}/${nameOf(game)}`;
}

export function journalOf(data: string, table: number, game: number): string {
  return path.join(data, journalPath(table, game));
}

/** The numbers of a folder's journals, oldest first. */
export function journalsIn(folder: string): number[] {
  return entriesIn(folder)
    .filter((entry) => JOURNAL.test(entry.name) && !entry.isDirectory())
    .map(({ name }) => numberOf(name))
    .sort((a, b) => a - b);
}

export function gamesAt(data: string, table: number): number[] {
  return journalsIn(folderOf(data, table));
}
