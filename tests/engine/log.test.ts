import { expect, test } from 'vitest';
import { logOf } from '../../engine/log';
import { previewOf, viewBefore } from '../../engine/preview';
import { commandOf, idle, namibia, play, view } from './notation';

const table = namibia('Anna', 'Ben');
const revs = ({ rounds }) => rounds.map(({ number, entries }) => [number, ...entries.map(({ rev }) => rev)]);

test('the log has the entries that stand, round by round, newest first', () => {
  const log = logOf(play(table, '115', '642', 'undo', '641', 'set piles 1-5', '532').timeline, 0);
  expect(revs(log)).toEqual([
    [2, 7, 8],
    [1, 3, 6],
    [0, 2],
  ]);
  expect(log.rounds.map(({ settled }) => settled?.payment.fromBank)).toEqual([undefined, 5, undefined]);
  expect(logOf(idle.timeline, 0)).toEqual({ rounds: [], older: false });
});

test('it comes in pages', () => {
  const { timeline } = play(table, ...Array(7).fill('Ben loses to 641'));
  expect([0, 1].map((page) => logOf(timeline, page)).map(({ rounds, older }) => [rounds.length, older])).toEqual([
    [6, true],
    [2, false],
  ]);
});

test('it marks what was corrected, and what a correction added', () => {
  const { rounds } = logOf(play(table, '654', '532', '421', 'rev 3 was 431, same-players').timeline, 0);
  expect(rounds.slice(0, 2).map(({ entries }) => entries.map(({ mark }) => mark))).toEqual([
    ['implied', undefined],
    ['corrected', undefined],
  ]);
});

test('a preview shows what the correction then does', () => {
  const game = play(table, '654', '532', '421');
  const preview = previewOf(game.timeline, commandOf('rev 3 was 431'));
  expect(preview).toMatchObject({ misfits: [{ rev: 5, name: 'Ben', round: 2 }], misfitCount: 1 });
  expect(preview.table.players).toEqual(view(play(game, 'rev 3 was 431, drop')).players);
});

test('an entry is made afresh at the table as it then stood', () => {
  expect(viewBefore(play(table, '654 in 2', '532', '421').timeline, 4)).toMatchObject({ rev: 5, toPlay: 2, limit: 2 });
});
