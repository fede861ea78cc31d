import { expect, test } from 'vitest';
import { knobel } from '../cli';

const json = async (...args) => JSON.parse((await knobel('odds', '--json', ...args)).stdout);

test('the JSON gives the chance of an Aus at each limit, under Namibia’s rules by default', async () => {
  expect(await json()).toMatchObject({
    rules: 'namibia',
    aus: [1 / 216, 379 / 11664, 507983 / 5668704],
    ausExact: ['1/216', '379/11664', '507983/5668704'],
  });
});

test('the JSON lists every hand, in the words of the ruleset', async () => {
  const { aus, hands } = await json('--rules', 'schocken');
  expect(aus[2]).toBe(54271 / 629856);
  expect(hands).toHaveLength(56);
  expect(hands[1]).toMatchObject({ dice: [6, 1, 1], name: 'Schock 6', single: 3 / 216, singleExact: '1/72' });
});

test('the plain output has a line for each hand, and every known fraction', async () => {
  const { stdout, exitCode } = await knobel('odds');
  expect(exitCode).toBe(0);
  expect(stdout.match(/^\d{3} /gm)).toHaveLength(56);
  expect(stdout).toMatch(/^111 +Aus +1\/216 +0\.4630% +3\.2493% +8\.9612%$/m);
  expect(stdout).toMatch(/^Never turning sixes +1\/216 +1331\/46656 +753571\/10077696$/m);
  expect(stdout).toMatch(/379\/11664 +54271\/629856$[^]*379\/11664 +507983\/5668704$/m);
});

test('an unknown ruleset is told the known ones', async () => {
  expect(await knobel('odds', '--rules', 'yahtzee')).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringContaining('namibia, knoble, schocken'),
  });
});
