import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { freshFolder, ROOT } from './folder';

const CLI = path.join(ROOT, 'out/main/cli.cjs');

/** Starts the built `knobel`, kept away from the real data folder. `under` is a command to run it through. */
export function launch(args, { env = {}, under = [] } = {}) {
  const [program, ...rest] = [...under, process.execPath, CLI, ...args];
  const child = spawn(program, rest, { env: { ...process.env, KNOBEL_DATA: freshFolder(), ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([exitCode]) => ({ ...output, exitCode }));

  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop('SIGKILL'));

  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(output.stdout) && resolve(output.stdout.match(pattern)[0]);
      child.stdout.on('data', look);
      look();
      ended.then(() => reject(new Error(`knobel ended without printing ${pattern}: ${output.stderr}`)));
    });
  return { child, output, ended, stop, printed };
}

export const knobel = (...args) => launch(args).ended;

export async function serving(args = [], options = {}) {
  const running = launch(['serve', '--port', '0', ...args], options);
  return { ...running, address: await running.printed(/http:\/\/127\.0\.0\.1:\d+\//) };
}
