#!/usr/bin/env node
import path from 'node:path';
import { InvalidArgumentError, Option, program } from 'commander';
import { RULESET_NAMES } from '../engine/rulesets';
import { description, version } from '../package.json';
import { codeOf, Explained } from './files/errors';
import { USUAL_PORT } from './server/server';
import { odds } from './terminal/odds';
import { replay } from './terminal/replay';
import { serve } from './terminal/serve';

function port(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(value);
}

program.name('knobel').description(description).version(version).showHelpAfterError('See knobel --help.');

program
  .command('serve')
  .description('run the scoreboard for a browser, and print its address')
  .option('--port <n>', `the port to listen on; 0 picks a free one (default: ${USUAL_PORT}, if free)`, port)
  .option('--data <dir>', 'the folder for games and settings (default: KNOBEL_DATA, or the usual place)')
  .option('--demo', 'show a game playing itself, in a throwaway folder')
  .action((options: Parameters<typeof serve>[1]) => serve(path.join(__dirname, '../renderer'), options));

program
  .command('replay')
  .description('play a file of commands, and print each round and the standings')
  .argument('<file>', 'one JSON command a line')
  .option('--json', 'print only the final table view')
  .action(replay);

program
  .command('odds')
  .description('print the exact odds of each hand')
  .addOption(new Option('--rules <name>', 'the ruleset').choices(RULESET_NAMES).default('namibia'))
  .option('--json', 'print them as JSON')
  .action(odds);

// A reader that has seen enough, such as `head`, is no fault of ours.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Explained ? error.message : error);
  process.exitCode = 1;
});
