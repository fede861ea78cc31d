/** @import { ChildProcess, SpawnOptions } from 'node:child_process' */
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import { Stop } from './stop.js';

const endingSignals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * Waits for a child's exit code. A signal meanwhile is passed on to it, and stops the command once the child is gone.
 * @param {ChildProcess} child
 * @param {(signal: NodeJS.Signals) => void} passOn
 * @returns {Promise<number>}
 */
export function exitCodeOf(child, passOn = (signal) => child.kill(signal)) {
  let interrupted = false;
  /** @param {NodeJS.Signals} signal */
  function interrupt(signal) {
    interrupted = true;
    passOn(signal);
  }
  for (const signal of endingSignals) process.on(signal, interrupt);

  /** @type {Promise<number>} */
  const exit = new Promise((resolve, reject) => {
    child.once('error', reject);
    child.once('exit', (code, signal) => {
      const exitCode = signal ? 128 + constants.signals[signal] : (code ?? 1);
      if (interrupted) reject(new Stop('', exitCode));
      else resolve(exitCode);
    });
  });
  return exit.finally(() => {
    for (const signal of endingSignals) process.off(signal, interrupt);
  });
}

/**
 * Runs a step that only prepares for the real work, and so must leave stdin and stdout alone.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function runStep(command, args, options = {}) {
  const child = spawn(command, args, { stdio: ['ignore', process.stderr, process.stderr], ...options });
  return (await exitCodeOf(child)) === 0;
}
