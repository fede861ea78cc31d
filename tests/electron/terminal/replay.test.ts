import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { RULESET_NAMES } from '../../../engine/types';
import { commandOf } from '../../engine/notation';
import { knobel, launch } from '../cli';
import { fileWith, freshFolder, ROOT } from '../folder';

const EXAMPLES = path.join(ROOT, 'resources/examples');
const lines = (...steps) => steps.map((step) => step && JSON.stringify(commandOf(step))).join('\n');
const GAME = ['new namibia Anna Jürgen', '1 starts', '115', '641'];

test('every ruleset has an example', () => {
  expect(fs.readdirSync(EXAMPLES)).toEqual(expect.arrayContaining(RULESET_NAMES.map((rules) => `${rules}.jsonl`)));
});

test.each(fs.readdirSync(EXAMPLES))('the example %s plays to who buys the beer', async (name) => {
  const stdout = expect.stringMatching(/ rules: [^]* takes [^]*\nBank [^]* loses, and buys the beer\.\n$/);
  expect(await knobel('replay', path.join(EXAMPLES, name))).toEqual({ exitCode: 0, stdout, stderr: '' });
});

test('--json prints the final view alone, from a Windows file with blank lines, and stores nothing', async () => {
  const data = freshFolder();
  const file = fileWith(Buffer.from(`\ufeff${lines('', ...GAME, '', '').replaceAll('\n', ' \r\n')}`, 'utf16le'));
  const { stdout } = await launch(['replay', file, '--json'], { env: { KNOBEL_DATA: data } }).ended;
  expect(JSON.parse(stdout)).toMatchObject({ rev: 4, bank: 12, players: [{}, { name: 'Jürgen', deckels: 5 }] });
  expect(fs.readdirSync(data)).toEqual([]);
});

test('a refused line exits 1 with its number, blank lines counted, and the reason', async () => {
  const file = fileWith(lines(...GAME, '', 'turn', '641'));
  const stderr = `${file}, line 6: Turning takes two or three sixes in the throw just entered. (cannot-turn)\n`;
  expect(await knobel('replay', file, '--json')).toEqual({ exitCode: 1, stdout: '', stderr });
});

test('a replay draws no dice', async () => {
  const { exitCode, stderr } = await knobel('replay', fileWith(lines(...GAME, 'roll')));
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('line 5: A replay draws no dice')]);
});

test('a JSON list is told what the file should be', async () => {
  const { exitCode, stderr } = await knobel('replay', fileWith(JSON.stringify([commandOf(GAME[0])], null, 2)));
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/line 1: .*not JSON.*\nEach line must hold one whole command/);
});

test('each finished game of an evening gets its standings, and a repeated id is told once', async () => {
  const twice = '\n{"type":"hum","id":1}'.repeat(2);
  const file = fileWith(lines(...GAME, '2 loses to 111', '2 loses to 111', 'rematch') + twice);
  const { stdout } = await knobel('replay', file);
  expect(stdout).toMatch(/Jürgen loses, and buys the beer\.\n\nNamibia rules[^]*The game goes on/);
  expect(stdout.match(/hums/g)).toHaveLength(1);
});

test('an empty file is remarked on', async () => {
  expect((await knobel('replay', fileWith(''))).stderr).toMatch(/holds no commands/);
});

test('a missing file is explained in one line', async () => {
  const file = path.join(freshFolder(), 'gone.jsonl');
  const stderr = `${file} can’t be read: the file or its folder does not exist.\n`;
  expect(await knobel('replay', file)).toEqual({ exitCode: 1, stdout: '', stderr });
});

test('a venue’s clean wording reaches what a replay prints', async () => {
  const data = freshFolder();
  const file = path.join(data, 'game.jsonl');
  fs.writeFileSync(file, lines('new knoble Anna Ben', '1 starts', '221', 'undo'));
  expect((await knobel('replay', file)).stdout).toContain('Piss-Flaps');
  fs.writeFileSync(path.join(data, 'settings.json'), JSON.stringify({ preferences: { wording: 'clean' } }));
  expect((await launch(['replay', file], { env: { KNOBEL_DATA: data } }).ended).stdout).toContain(
    'Took back Anna’s Julie.',
  );
});
