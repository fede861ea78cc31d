import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { restore } from '../../../../electron/host/backup/restore';
import { contentsOf } from '../../folder';
import { linesOf, WHOLE_GAME } from '../../pub';
import { DONE, saved } from '../backup/files';
import { Hall, lostBy, planned, quietly, semiFinals, semisPlayed } from './hall';

const state = (hall) => [hall.cup, hall.host.tables.view(1), hall.host.tables.view(2)];
const keepLines = (file, count) =>
  fs.writeFileSync(
    file,
    fs
      .readFileSync(file, 'utf8')
      .split(/(?<=\n)/)
      .slice(0, count)
      .join(''),
  );

test('a restart at any step changes nothing, and writes nothing', () => {
  const hall = new Hall();
  const steps = [
    () => hall.order(planned()),
    () => hall.enter('Anna', 'Ben', 'Cleo', 'Dirk'),
    () => hall.seat('Anna Ben | Cleo Dirk'),
    () => hall.order('start'),
    () => hall.enter('Eva'),
    () => hall.order({ type: 'withdraw', id: hall.idOf('Ben') }),
    ...[...lostBy('Eva'), 'undo', 'redo'].map((step) => () => hall.play(step)),
    () => hall.order({ type: 'call-time', atOnce: true }),
    () =>
      hall.order({
        type: 'roll-off',
        dice: ['Dirk', 'Cleo'].map((name, at) => ({ id: hall.idOf(name), die: at + 1 })),
      }),
    () => hall.seat('Anna Cleo'),
    () => hall.order('start'),
    () => hall.slip(1, { Anna: 1, Cleo: 2 }),
    () => hall.order('finish'),
    () => hall.order('close'),
    () => hall.order(planned({ title: 'Next week' })),
  ];
  for (const step of steps) {
    const before = [state(step()), contentsOf(hall.data)];
    expect([state(hall.restart()), contentsOf(hall.data)]).toEqual(before);
  }
  expect([hall.cup.plan.title, hall.notices]).toEqual(['Next week', []]);
});

test('a power cut between a game’s end and the tournament’s note of it loses nothing', () => {
  const hall = semisPlayed();
  const before = state(hall);
  expect(state(hall.restart(() => keepLines(hall.tournamentJournal, -1)))).toEqual(before);
});

test('nor does one between an undo and its note', () => {
  const hall = semisPlayed().play('undo');
  expect(hall.restart(() => keepLines(hall.tournamentJournal, -1)).heat(1).played).toBe(0);
});

test('a round that had reached only some of its tables reaches the rest', () => {
  const hall = semiFinals();
  const before = state(hall);
  expect(state(hall.restart(() => [hall.journal(2, 2), hall.inventory].forEach((file) => fs.rmSync(file))))).toEqual(
    before,
  );
});

test('a torn last line is passed over, and written over', () => {
  const hall = semiFinals();
  hall.restart(() => fs.appendFileSync(hall.tournamentJournal, '{"time":"2026-03-06T2\0\0')).play(...lostBy('Ben'));
  expect([hall.notices, linesOf(hall.tournamentJournal).at(-1).order.type]).toEqual([[], 'played']);
});

test('a damaged line is reported and a copy kept, and the tables’ games are counted again', () => {
  quietly();
  const hall = semiFinals({ games: 2 }).play(...lostBy('Ben'), 'rematch', ...lostBy('Anna'));
  const before = state(hall);
  const line = linesOf(hall.tournamentJournal).length - 1;
  const damaged = fs.readFileSync(hall.tournamentJournal, 'utf8').replace('"played"', '"plaid"');

  expect(state(hall.restart(() => fs.writeFileSync(hall.tournamentJournal, damaged)))).toEqual(before);
  expect(hall.notices).toEqual([{ kind: 'tournament-damaged', line, keptAt: `${hall.tournamentJournal}.damaged` }]);
  expect(fs.readFileSync(`${hall.tournamentJournal}.damaged`, 'utf8')).toBe(damaged);
});

test('without its first lines there is no tournament, and the next takes a new number', () => {
  quietly();
  const hall = semiFinals();
  hall.restart(() => fs.writeFileSync(hall.tournamentJournal, 'nonsense\n'));
  expect([hall.cup, hall.notices]).toMatchObject([null, [{ line: 1 }]]);
  hall.order(planned());
  expect(fs.readdirSync(path.dirname(hall.tournamentJournal))).toEqual(['000001.jsonl.damaged', '000002.jsonl']);
});

test('a table that has lost all its journals gets one new game, which counts', () => {
  const hall = new Hall()
    .play(...WHOLE_GAME)
    .order(planned())
    .enter('Anna', 'Ben')
    .order('draw', 'start');
  hall.restart(() => fs.rmSync(path.join(hall.data, 'tables'), { recursive: true }));
  expect(hall.view).toMatchObject({ phase: 'roll-off', rev: 106 });
  expect(hall.play(...lostBy('Ben')).restart().cup.stage).toBe('decided');
});

test('a result that can’t be noted stops its table, until it can', () => {
  quietly();
  const hall = semiFinals({ games: 2 });
  fs.renameSync(hall.tournamentJournal, `${hall.tournamentJournal}.away`);
  hall.play(...lostBy('Ben'));
  expect(hall.host.venue.unsaved).toMatch(/does not exist/);
  expect([hall.send('rematch').code, hall.ask('close').code]).toEqual(['not-saved', 'not-saved']);

  fs.renameSync(`${hall.tournamentJournal}.away`, hall.tournamentJournal);
  expect([hall.play('rematch').heat(1).played, hall.host.venue.unsaved]).toEqual([1, null]);
});

test('an order first catches up on a result that could not be noted', () => {
  quietly();
  const hall = semiFinals().playAt(2, ...lostBy('Dirk'));
  fs.renameSync(hall.tournamentJournal, `${hall.tournamentJournal}.away`);
  hall.play(...lostBy('Ben'));
  fs.renameSync(`${hall.tournamentJournal}.away`, hall.tournamentJournal);
  expect(hall.order('draw').cup.stage).toBe('drawn');
});

test('a backup brings the tournament to another PC, where it goes on', async () => {
  quietly();
  const [first, other] = [semiFinals().play(...lostBy('Ben')), new Hall()];
  expect(await restore(other.host, await saved(first))).toEqual(DONE);
  expect(state(other)).toEqual(state(first));
  expect(other.playAt(2, ...lostBy('Dirk')).cup.stage).toBe('between');
});

test('a restore takes the tournament back with its tables', async () => {
  quietly();
  const hall = new Hall();
  const empty = await saved(hall);
  hall.order(planned()).enter('Anna', 'Ben').order('draw', 'start');
  const started = await saved(hall);

  await restore(hall.play(...lostBy('Ben')).host, started);
  expect([hall.cup.stage, hall.play(...lostBy('Anna')).cup.standings[0].name]).toEqual(['playing', 'Ben']);
  await restore(hall.host, empty);
  expect([hall.cup, hall.host.venue.event]).toEqual([null, null]);
});
