import type { Host } from '../host';
import type { Staging } from './staging';

const TRIES_AT_QUIET = 5;

/**
 * Puts staged files in place of the live ones. Play goes on while `prepare` runs, so it is run until no entry has
 * overtaken it. Nothing can come between the step that it returns and the commit.
 */
export async function replaceFiles(host: Host, staging: Staging, prepare: () => Promise<() => void>): Promise<void> {
  for (let tries = 0; tries < TRIES_AT_QUIET; tries++) {
    const before = host.changes;
    const conclude = await prepare();
    try {
      await host.history.hold();
      if (host.changes !== before) continue;
      conclude();
      staging.commit();
      host.reopen();
      return;
    } finally {
      host.history.resume();
    }
  }
  throw new Error('entries kept coming in meanwhile');
}
