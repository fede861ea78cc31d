import { Stop } from '../processes/stop.js';
import { findOnPath, installFromSystem, type Program } from './system';

const socat: Program = { commands: ['socat'], debianPackage: 'socat' };

/** The serial dice tests make their ports with socat. The rest run without it, so its lack stops nothing. */
export async function getSocat(): Promise<void> {
  if (process.platform === 'win32' || findOnPath(socat.commands)) return;
  try {
    await installFromSystem(socat);
  } catch (error) {
    // A Stop without a message is Ctrl+C.
    if (!(error instanceof Stop) || !error.message) throw error;
    console.error(`${error.message} Until then, those that need a serial port can't run.`);
  }
}
