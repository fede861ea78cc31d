import { expect, test } from 'vitest';
import { commandOf } from '../../engine/notation';
import { launch, serving } from '../cli';
import { fileWith } from '../folder';
import { Pub, START } from '../pub';

// The games and the heap are both scaled down, to keep these quick.
const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=40' } };
const NAMES = ['Anna', 'Ben', 'Cleo'];

const times = (count, steps) => Array.from({ length: count }, (_, at) => steps(at)).flat();
const lineOf = (step) => JSON.stringify(typeof step === 'string' ? commandOf(step, NAMES) : step);
const fileOf = (steps) => fileWith(steps.map(lineOf).join('\n'));
const replayed = (steps) => launch(['replay', fileOf(steps), '--json'], SMALL_HEAP).ended;

const CORRECTED = [
  ...START,
  'Cleo loses to 532',
  ...times(400, () => ['Anna loses to 532 from Ben', 'Ben loses to 532 from Anna']),
  ...times(70, (at) => [`rev 3 was Cleo loses to ${at % 2 ? 532 : 115}`, 'hum']),
  ...times(140, () => 'undo'),
];

test('replay holds one copy of a game that is corrected again and again', async () => {
  const { exitCode, stdout } = await replayed(CORRECTED);
  expect([exitCode, JSON.parse(stdout || '{}').rev]).toEqual([0, CORRECTED.length]);
});

test('so do a restart and the league', async () => {
  const pub = new Pub().play(...CORRECTED);
  const { view } = pub;
  pub.stop();
  const league = await launch(['league', '--data', pub.data, '--json'], SMALL_HEAP).ended;
  expect(league).toEqual({ exitCode: 0, stdout: '[]\n', stderr: '' });
  const { address } = await serving(['--data', pub.data], SMALL_HEAP);
  expect(await (await fetch(`${address}api/tables/1`)).json()).toEqual(view);
});

test('replay lets go of earlier games, and of blank lines', async () => {
  const games = times(12_000, () => [...START, 'Ben loses to 111', 'Ben loses to 111']);
  const file = fileWith('\n'.repeat(5e6) + games.map(lineOf).join('\n'));
  const { exitCode, stdout } = await launch(['replay', file, '--json'], SMALL_HEAP).ended;
  expect([exitCode, JSON.parse(stdout || '{}').rev]).toEqual([0, games.length]);
});

test('an undo in a replay still reaches through any number of games, past redos and repeated ids', async () => {
  const hum = { type: 'hum', id: 1 };
  const steps = [...START, 'Ben loses to 115', ...times(5, () => START), hum, hum, hum];
  const back = [...times(5, () => 'undo'), ...times(3, () => 'redo'), ...times(9, () => 'undo')];
  const { stdout } = await replayed([...steps, ...back]);
  expect(JSON.parse(stdout).players.map(({ deckels }) => deckels)).toEqual([0, 5, 0]);
});
