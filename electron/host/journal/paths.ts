import fs from 'node:fs';
import path from 'node:path';

const JOURNAL = /^\d+\.jsonl$/;

export function namesIn(folder: string): string[] {
  return fs.existsSync(folder) ? fs.readdirSync(folder) : [];
}

export function isJournal(name: string): boolean {
  return JOURNAL.test(name);
}

export function tablesIn(data: string): number[] {
  return namesIn(path.join(data, 'tables'))
    .filter((name) => /^[1-9]\d*$/.test(name))
    .map(Number);
}

export function folderOf(data: string, table: number): string {
  return path.join(data, 'tables', String(table));
}

export function journalIn(folder: string, number: number): string {
  return path.join(folder, `${String(number).padStart(6, '0')}.jsonl`);
}

export function journalOf(data: string, table: number, game: number): string {
  return journalIn(folderOf(data, table), game);
}

/** Oldest first. */
export function gamesAt(data: string, table: number): number[] {
  return namesIn(folderOf(data, table))
    .filter(isJournal)
    .map((name) => parseInt(name, 10))
    .sort((a, b) => a - b);
}
