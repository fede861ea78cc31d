import { parseArgs } from 'node:util';
import { Explained } from '../files/errors';
import type { RunOptions } from '../run';

/** Not strict, since Chromium's own flags arrive in the same list. */
export function readFlags(argv: readonly string[]): RunOptions {
  const { values } = parseArgs({
    args: argv.slice(1),
    strict: false,
    options: {
      data: { type: 'string' },
      dice: { type: 'string' },
      kiosk: { type: 'boolean' },
      demo: { type: 'boolean' },
    },
  });
  if (typeof values.data === 'boolean') throw new Explained('--data needs the name of a folder after it.');
  if (typeof values.dice === 'boolean') throw new Explained('--dice needs the name of a port after it.');
  return { data: values.data, dice: values.dice, kiosk: values.kiosk === true, demo: values.demo === true };
}
