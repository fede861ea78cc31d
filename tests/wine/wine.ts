import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { scratch } from '../bench/host';

const ROOT = path.resolve(import.meta.dirname, '../..');
const PATIENCE_MS = 60_000;

/** Wine's drive Z: is the whole file system. */
export const onWindows = (file) => `Z:${file.replaceAll('/', '\\')}`;

/** Runs a script on the Windows build of Node. Its output goes by way of a file, since a pipe crashes it. */
function windowsNode(script, ...args) {
  const log = path.join(scratch(), 'output');
  const descriptor = fs.openSync(log, 'w');
  const child = spawn('wine', [process.env.KNOBEL_WINDOWS_NODE, onWindows(path.join(ROOT, script)), ...args], {
    stdio: ['ignore', descriptor, descriptor],
  });
  fs.closeSync(descriptor);
  process.prependOnceListener('exit', () => child.kill('SIGKILL'));
  const output = () => fs.readFileSync(log, 'utf8');
  const ended = once(child, 'exit').then(([exitCode]) => ({ exitCode, output: output() }));
  const printed = async (pattern) => {
    for (const start = performance.now(); !pattern.test(output()); await delay(20)) {
      if (child.exitCode !== null || performance.now() - start > PATIENCE_MS)
        throw new Error(`${script} did not print ${pattern}:\n${output()}`);
    }
    return pattern.exec(output())[0];
  };
  return { child, output, ended, printed };
}

export const knobel = (...args) => windowsNode('out/main/cli.cjs', ...args);

export async function serve(data) {
  const { child, output, ended, printed } = knobel('serve', '--port', '0', '--data', onWindows(data));
  const kill = () => Promise.all([ended, child.kill('SIGKILL')]);
  return { address: await printed(/http:\/\/127\.0\.0\.1:\d+\//), output, kill };
}

/** Has a second Windows process hold a file, or each file of a folder as it changes. */
export function scanner(target) {
  const stopFile = path.join(scratch(), 'stop');
  const { ended, printed } = windowsNode('tests/wine/scanner.js', onWindows(target), onWindows(stopFile));
  const stop = () => {
    fs.writeFileSync(stopFile, '');
    return ended;
  };
  return { printed, stop };
}
