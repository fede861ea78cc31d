import { onTestFinished } from 'vitest';
import { CLI, listening, startNode } from '../start-host';
import { freshFolder } from './folder';

/** Starts the built `knobel` for as long as the test runs, kept away from the real data folder. */
export function launch(args, { env, under } = {}) {
  const started = startNode([CLI, ...args], { env: { KNOBEL_DATA: freshFolder(), ...env }, under });
  onTestFinished(() => started.stop('SIGKILL'));
  return started;
}

export const knobel = (...args) => launch(args).ended;

export const serving = (args = [], options = {}) => listening(launch(['serve', '--port', '0', ...args], options));
