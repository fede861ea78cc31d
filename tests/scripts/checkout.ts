import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { root } from '../../scripts/checkout/paths.js';

export const OUTPUTS = ['out/main/main.cjs', 'out/main/cli.cjs', 'out/preload/preload.cjs', 'out/renderer/index.html'];

/** A folder holding these files, removed when the test ends. The files can be run as programs. */
export function folderWith(files: Record<string, string>): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'knobel scripts ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  }
  return folder;
}

// Stands in for electron-vite: it takes a moment, chatters on stdout, and makes every output a copy of the CLI.
const BUILDER = `
  const fs = require('node:fs');
  console.log('chatter');
  fs.appendFileSync('builds.log', 'built\\n');
  setTimeout(() => ${JSON.stringify(OUTPUTS)}.forEach((output) => {
    fs.mkdirSync(require('node:path').dirname(output), { recursive: true });
    fs.writeFileSync(output, fs.readFileSync('electron/cli.ts'));
  }), 300);`;

/** An installed but unbuilt checkout with the real scripts, whose whole app is this CommonJS text. */
export function checkoutWith(cli: string): string {
  const scripts = { knobel: 'node scripts/knobel.js', start: 'node scripts/launch.js start' };
  const checkout = folderWith({
    'package.json': JSON.stringify({ type: 'module', scripts }),
    'package-lock.json': '{ "packages": {} }',
    'node_modules/.package-lock.json': '{ "packages": {} }',
    'node_modules/electron-vite/package.json': '{}',
    'node_modules/electron-vite/bin/electron-vite.js': BUILDER,
    'electron/cli.ts': cli,
  });
  cpSync(join(root, 'scripts'), join(checkout, 'scripts'), { recursive: true });
  return checkout;
}

/** Starts a program with no display and no Electron, unless `env` gives them. `ended` waits for its children too. */
export function launch(command: string, args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env } });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const ended = once(child, 'close').then(([exitCode]) => ({ ...output, exitCode }));
  return { child, output, ended };
}
