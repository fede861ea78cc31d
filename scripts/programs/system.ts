import which from 'which';
import { runStep } from '../processes/child.js';
import { Stop } from '../processes/stop.js';

export interface Program {
  /** The names it goes by on PATH, the preferred one first. */
  commands: readonly string[];
  debianPackage: string;
}

export function findOnPath(commands: readonly string[]): string | undefined {
  return commands.map((command) => which.sync(command, { nothrow: true })).find((path) => path !== null);
}

/** Installs a program that the tests need from the system's packages, and returns its path. */
export async function installFromSystem({ commands, debianPackage }: Program): Promise<string> {
  const cannot = (reason: string): Stop =>
    new Stop(`The tests need ${debianPackage}, and ${reason}. Install it, then run them again.`);

  if (process.env.KNOBEL_NO_SYSTEM_PACKAGES === '1') throw cannot('KNOBEL_NO_SYSTEM_PACKAGES is set');
  const apt = findOnPath(['apt-get']);
  if (!apt) throw cannot('it is not on PATH');
  if (process.getuid?.() !== 0) throw cannot('only root can add a system package');

  console.error(`Installing the system package ${debianPackage} with apt-get (KNOBEL_NO_SYSTEM_PACKAGES=1 opts out)…`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One dead source fails the update, while the package may well come from another.
  await runStep(apt, ['update', '-qq'], options);
  await runStep(apt, ['install', '-qq', '--yes', '--no-install-recommends', debianPackage], options);
  const installed = findOnPath(commands);
  if (!installed) throw cannot('apt-get could not install it');
  return installed;
}
