import fs from 'node:fs';
import path from 'node:path';
import { Host } from '../../electron/host/host';
import { folderOf, journalOf } from '../../electron/host/journal/paths';
import { drawDie } from '../../electron/host/tables/draw';
import { openConf } from '../../electron/terminal/store';
import { scratch } from './host';

export const GAMES = 20_000;
const PLAYED = 200;
const REGULARS = 120;
const TEN_YEARS_MS = 3652 * 86_400_000;

/** What a bartender who enters final hands does next. */
export function nextEntry(view) {
  if (view.phase === 'roll-off') return { type: 'starter', seat: 1 };
  if (view.toPlay === null) return { type: 'play-off', format: 'dots' };
  if (Math.random() < 0.01) return { type: 'penalty', seat: view.toPlay, reason: 'dropped' };
  return { type: 'hand', dice: [drawDie(), drawDie(), drawDie()] };
}

function playGames(data, seats) {
  const host = new Host({ data, openStore: openConf });
  for (let game = 0; game < PLAYED; game++) {
    const players = Array.from(
      { length: seats ?? 3 + (game % 5) },
      (_, seat) => `Regular ${((game * 7 + seat * 11) % REGULARS) + 1}`,
    );
    host.scoring.submit(1, { command: { type: 'new-game', rules: 'namibia', players } });
    while (host.tables.view(1).phase !== 'over') host.scoring.submit(1, { command: nextEntry(host.tables.view(1)) });
  }
  host.close();
}

/** A data folder of games at one table: 200 that were played with random dice, over and over. */
export function tenYears(games = GAMES, seats) {
  const [source, data] = [scratch(), scratch()];
  playGames(source, seats);
  const read = (game) =>
    fs
      .readFileSync(journalOf(source, 1, game), 'utf8')
      .trimEnd()
      .split('\n')
      .map(JSON.parse);
  const played = Array.from({ length: PLAYED }, (_, at) => read(at + 1));
  fs.copyFileSync(path.join(source, 'settings.json'), path.join(data, 'settings.json'));
  fs.mkdirSync(folderOf(data, 1), { recursive: true });

  let rev = 0;
  for (let game = 1; game <= games; game++) {
    const [head, ...lines] = played[game % PLAYED];
    const time = new Date(Date.now() - TEN_YEARS_MS * (1 - game / games)).toISOString();
    const journal = [
      { ...head, game, previous: game - 1 || null },
      ...lines.map((line) => ({ ...line, rev: ++rev, time })),
    ];
    fs.writeFileSync(journalOf(data, 1, game), journal.map((line) => `${JSON.stringify(line)}\n`).join(''));
  }
  return { data, entries: rev };
}

/** A copy of such a folder without its history. */
export function lastTwoGames(source) {
  const data = scratch();
  fs.copyFileSync(path.join(source, 'settings.json'), path.join(data, 'settings.json'));
  fs.mkdirSync(folderOf(data, 1), { recursive: true });
  for (const game of [GAMES - 1, GAMES]) fs.copyFileSync(journalOf(source, 1, game), journalOf(data, 1, game));
  return data;
}
