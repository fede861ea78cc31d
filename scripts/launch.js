// `node scripts/launch.js [start|dev|screenshots|test|bench|smoke] [ARGS]`. With none it only installs and builds.
// This file, knobel.js, checkout/ and processes/ are plain JavaScript because they run before anything is installed.
import { prepare } from './checkout/prepare.js';
import { endWithNpm } from './processes/npm.js';
import { exitOnStop, Stop } from './processes/stop.js';

/** @type {Record<string, string | undefined>} */
const commands = {
  start: './commands/start',
  dev: './commands/dev',
  test: './commands/test',
  bench: './commands/bench',
  smoke: '../tests/smoke/smoke',
  screenshots: '../tests/pictures/pictures',
};

endWithNpm();
await exitOnStop(async () => {
  const [name, ...args] = process.argv.slice(2);
  await prepare();
  if (name === undefined) return;

  const file = commands[name];
  if (!file) throw new Stop(`There is no command "${name}".`);
  (await import('tsx/esm/api')).register();
  /** @type {unknown} */
  const module = await import(file);
  process.exitCode = await /** @type {{ default: (args: string[]) => Promise<number> }} */ (module).default(args);
});
