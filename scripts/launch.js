// `node scripts/launch.js [start|dev|screenshots|test|bench|smoke] [ARGS]`. With no command it only installs and builds.
// This file, knobel.js, checkout/ and processes/ are plain JavaScript because they run before anything is installed.
import { prepare } from './checkout/prepare.js';
import { endWithNpm } from './processes/npm.js';
import { exitOnStop, Stop } from './processes/stop.js';

const commands = new Map([
  ['start', async () => (await import('./commands/start')).start],
  ['dev', async () => (await import('./commands/dev')).dev],
  ['screenshots', async () => (await import('../tests/pictures')).screenshots],
  ['test', async () => (await import('./commands/test')).test],
  ['bench', async () => (await import('./commands/bench')).bench],
  ['smoke', async () => (await import('../tests/smoke/smoke')).smoke],
]);

endWithNpm();
await exitOnStop(async () => {
  const [name, ...args] = process.argv.slice(2);
  await prepare();
  if (name === undefined) return;

  const load = commands.get(name);
  if (!load) throw new Stop(`There is no command "${name}".`);
  const { register } = await import('tsx/esm/api');
  register();
  const command = await load();
  process.exitCode = await command(args);
});
