import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

export const CLI = path.resolve(import.meta.dirname, '../out/main/cli.cjs');

/** Starts a Node program, and collects what it prints. `under` is a command to run it through. */
export function startNode(args, { env = {}, under = [] } = {}) {
  const [program, ...rest] = [...under, process.execPath, ...args];
  const child = spawn(program, rest, { env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const kill = () => child.kill('SIGKILL');
  process.prependOnceListener('exit', kill);
  const ended = once(child, 'close').then(([exitCode]) => {
    process.off('exit', kill);
    return { ...output, exitCode };
  });

  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  const printed = (pattern) =>
    new Promise((resolve, reject) => {
      const look = () => pattern.test(output.stdout) && resolve(output.stdout.match(pattern)[0]);
      child.stdout.on('data', look);
      look();
      ended.then(() => reject(new Error(`${args.join(' ')} ended without printing ${pattern}: ${output.stderr}`)));
    });
  return { child, output, ended, stop, printed };
}

/** The same program, once it has printed its address. */
export async function listening(started) {
  const origin = await started.printed(/http:\/\/127\.0\.0\.1:\d+(?=\D)/);
  return { ...started, origin, address: `${origin}/` };
}

/** The built `knobel serve`, on a free port unless `args` names one. */
export const startHost = (args, options) => listening(startNode([CLI, 'serve', '--port', '0', ...args], options));
