import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { knobel } from '../cli';

test('--version prints the version alone', async () => {
  expect(await knobel('--version')).toEqual({ exitCode: 0, stdout: `${version}\n`, stderr: '' });
});

test('--help lists the commands', async () => {
  expect(await knobel('--help')).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/serve[^]*replay/) });
});

test.each([
  ['serv', 'Did you mean serve?'],
  ['serve --port 65536', 'A port is a number from 0 to 65535.'],
  ['replay', "missing required argument 'file'"],
])('knobel %s is told: %s', async (line, words) => {
  expect(await knobel(...line.split(' '))).toEqual({ exitCode: 1, stdout: '', stderr: expect.stringContaining(words) });
});
