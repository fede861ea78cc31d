import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { knobel } from '../cli';
import { fileWith, freshFolder } from '../folder';
import { Pub, WHOLE_GAME } from '../pub';

const STEERING = '\u001b[2J\u0007\u007f\u009b\u202e\u2066';
const SPELT = '\\u001b[2J\\u0007\\u007f\\u009b\\u202e\\u2066';
const START = { type: 'new-game', rules: 'namibia', players: ['Anna', 'Ben'] };
const BOOKED = [
  { ...START, customs: { forfeits: [{ reason: STEERING }] } },
  { type: 'penalty', seat: 1, reason: STEERING },
];

const fileOf = (...commands) => fileWith(commands.map((command) => JSON.stringify(command)).join('\n'));

/** All that was printed, which must hold no control character but line ends. */
async function printed(...args) {
  const { stdout, stderr } = await knobel(...args);
  expect((stdout + stderr).replaceAll(/\r?\n/g, '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  return stdout + stderr;
}

test.each([
  ['a house’s forfeit', () => fileOf(...BOOKED), SPELT],
  ['an unknown forfeit', () => fileOf(START, BOOKED[1]), SPELT],
  ['an unknown field', () => fileOf({ ...START, house: { [`${STEERING}\r\n`]: 1 } }), `${SPELT}\\u000d\\u000a`],
  ['a line that is not JSON', () => fileWith('\u001b[2J'), '\\u001b[2J'],
  ['a file’s name', () => path.join(freshFolder(), `${STEERING}\n`), `${SPELT}\\u000a`],
  ['a file’s name that is taken for an option', () => `--${STEERING}`, SPELT],
])('replay spells out the control characters in %s', async (_, file, spelt) => {
  expect(await printed('replay', file())).toContain(spelt);
});

test('replay --json keeps the values', async () => {
  expect(JSON.parse(await printed('replay', fileOf(...BOOKED), '--json')).players[0].owes).toEqual([STEERING]);
});

test('league spells out a name from an edited journal, in each of its forms', async () => {
  const pub = new Pub().play(...WHOLE_GAME);
  const { id } = pub.view.players[0];
  pub.stop();
  const journal = fs.readFileSync(pub.journal(1), 'utf8');
  const renamed = journal.replaceAll(`"${id}","name":"Anna"`, `"stranger","name":${JSON.stringify(STEERING)}`);
  fs.writeFileSync(pub.journal(1), renamed);
  for (const form of [[], ['--csv'], ['--json']])
    expect(await printed('league', '--data', pub.data, ...form)).toContain(SPELT);
});

test('players import spells out a file’s name', async () => {
  const data = freshFolder();
  expect(await printed('players', 'import', path.join(data, STEERING), '--data', data)).toContain(SPELT);
});
