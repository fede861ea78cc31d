import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runStep } from '../processes/child.js';
import { npmCommand } from '../processes/npm.js';
import { Stop } from '../processes/stop.js';
import { isBuilt, isInstalled } from './freshness.js';
import { exclusively } from './lock.js';
import { root, tools } from './paths.js';

const lockFile = join(root, 'out/.prepare.lock');

export async function prepare() {
  // A build that another launch is still writing can already look complete.
  if (!existsSync(lockFile) && isInstalled(root) && isBuilt(root)) return;

  // `require_module` exists in exactly the Node releases that Vite and Electron's installer support.
  if (!process.features.require_module) {
    throw new Stop(`Building Knobel needs Node 20.19 or later (22.12 or later on 22); this is ${process.version}.`);
  }
  await exclusively(lockFile, async () => {
    if (!isInstalled(root)) await install();
    if (!isBuilt(root)) await build();
  });
}

async function install() {
  console.error('Installing packages…');
  // Set the log level, or `npm run -s` would pass on its silent mode and hide errors.
  const [command, args] = npmCommand(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']);
  if (!(await runStep(command, args, { cwd: root }))) throw new Stop('The packages could not be installed.');
}

async function build() {
  console.error('Building Knobel…');
  const options = { cwd: root, env: { ...process.env, NODE_ENV: 'production' } };
  const built = await runStep(process.execPath, [tools.electronVite, 'build', '--logLevel', 'warn'], options);
  if (!built) throw new Stop('The build failed.');
}
