import { Command } from 'commander';
import { UserError } from '../files/errors';
import { withRunFlags, type RunOptions } from '../flags';

/** Not strict, since Chromium's own flags arrive in the same list. */
export function readFlags(argv: readonly string[]): RunOptions {
  return withRunFlags(new Command())
    .allowUnknownOption()
    .allowExcessArguments()
    .helpOption(false)
    .configureOutput({ outputError: () => undefined })
    .exitOverride(({ message }) => {
      throw new UserError(message.replace(/^error: o/, 'O'));
    })
    .parse(argv.slice(1), { from: 'user' })
    .opts<RunOptions>();
}
