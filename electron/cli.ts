#!/usr/bin/env node
import path from 'node:path';
import { Option, program } from 'commander';
import { RULESET_NAMES } from '../engine/types';
import { description, version } from '../package.json';
import { BAUD, USUAL_BAUD } from '../protocol/limits';
import { SIGN_UP_FIELDS } from '../protocol/roster';
import { RESULT_FIELDS } from '../protocol/sheet';
import { codeOf, UserError } from './files/errors';
import { between, DATA, withRunFlags } from './flags';
import { backup, restore } from './terminal/backups';
import { balances, importResults } from './terminal/club';
import { listDice, monitorDice } from './terminal/dice';
import { league } from './terminal/league';
import { odds } from './terminal/odds';
import { importPlayers, listPlayers } from './terminal/players';
import { warn } from './terminal/print';
import { replay } from './terminal/replay';
import { serve } from './terminal/serve';
import { withSheetFlags } from './terminal/sheet';

const PAGES = path.join(__dirname, '../renderer');

program.name('knobel').description(description).version(version).showHelpAfterError('See knobel --help.');
program.configureOutput({ outputError: (message) => warn(message.trimEnd().split('\n')) });

withRunFlags(program.command('serve'))
  .description('run the scoreboard for a browser, and print its address')
  .action((options: Parameters<typeof serve>[1]) => serve(PAGES, options));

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

const players = program.command('players').description('add to the roster, and list it');

withSheetFlags(players.command('import'), SIGN_UP_FIELDS)
  .description('add the names in a workbook, a CSV or a text file')
  .argument('<file>', 'one name a line, or a table with a column of names')
  .addOption(new Option('--merged <answer>', 'whether an empty team cell repeats the one above').choices(['yes', 'no']))
  .action(importPlayers);

players
  .command('list')
  .description('list everyone, with their teams')
  .option(...DATA)
  .option('--json', 'print them as JSON')
  .action(listPlayers);

withSheetFlags(program.command('results').description('add a club’s past results').command('import'), RESULT_FIELDS)
  .description('add the results in a workbook or a CSV file')
  .argument('<file>', 'a row for each person and night')
  .addOption(new Option('--dates <order>', 'how to read 1/2/2026').choices(['day-first', 'month-first']))
  .action(importResults);

program
  .command('balances')
  .description('print what each member owes the cash book')
  .option(...DATA)
  .option('--json', 'print them as JSON, in cents')
  .action(balances);

program
  .command('league')
  .description('print the league table, of all time unless a season or dates are given')
  .option(...DATA)
  .addOption(new Option('--season <name>', 'a season set up in the console').conflicts(['from', 'to']))
  .option('--from <date>', 'the first night, such as 2026-03-06')
  .option('--to <date>', 'the last night')
  .option('--json', 'print it as JSON')
  .addOption(new Option('--csv', 'print it as CSV for Excel').conflicts('json'))
  .addOption(new Option('--xlsx <file>', 'save it as an Excel workbook').conflicts(['json', 'csv']))
  .action(league);

program
  .command('backup')
  .description('save every game, the roster and the venue’s settings as a ZIP archive')
  .argument('<file>', 'such as friday.zip')
  .option(...DATA)
  .action(backup);

program
  .command('restore')
  .description('replace the games and settings with a backup’s, keeping a backup of what was there')
  .argument('<file>', 'a backup of any release')
  .option(...DATA)
  .action(restore);

const dice = program.command('dice').description('find and try serial dice, and read dice in photos');

dice
  .command('list')
  .description('list the serial ports, likely ones first')
  .option('--json', 'print them as JSON')
  .action(listDice);

dice
  .command('monitor')
  .description('print each line from a port, and what it is taken for')
  .argument('<port>', 'such as COM3 or /dev/ttyUSB0')
  .option('--baud <rate>', 'the baud rate', between(BAUD.min, BAUD.max, 'A baud rate'), USUAL_BAUD)
  .action(monitorDice);

dice
  .command('read')
  .description('read the dice in photos, with the camera’s model')
  .argument('<photos...>', 'JPEG or PNG files')
  .option('--json', 'print the readings as JSON')
  .action(async (files: string[], options: { json?: boolean }) => {
    const { readPhotos } = await import('./terminal/photos');
    await readPhotos(PAGES, files, options);
  });

// Ignore a pipe that the reader closed early, as `head` does.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof UserError) warn(error.message.split('\n'));
  else console.error(error);
  process.exitCode = 1;
});
