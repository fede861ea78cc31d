import type { WebContents } from 'electron';
import { logLines } from '../../text/log-lines';

const BEAT_MS = 400;
const BEATS_TO_HUNG = 3;
/** A page that has just loaded is slow, above all on a PC that is itself starting, so it is given longer. */
const YOUNG = { beats: 75, beatsToHung: 12 };
/** A page that dies again and again is not reloaded faster than this. */
const RELOAD_GAP_MS = 1000;

/** Uses SIGKILL, since a forced crash would first spend seconds writing a dump. */
function kill(page: WebContents): void {
  const pid = page.getOSProcessId();
  // A page without a process has the id 0, which to `kill` means our whole process group.
  if (pid > 0) process.kill(pid, 'SIGKILL');
}

/**
 * Reloads a crashed page, and in a kiosk a hung one (elsewhere a dialog may be blocking it).
 * Heartbeats are counted, not timed, so a pause of this process doesn't look like a hung page.
 */
export function keepAlive(page: WebContents, inKiosk: () => boolean): void {
  let missed = 0;
  let age = 0;
  let reloadedAt = -RELOAD_GAP_MS;

  page.on('render-process-gone', (_event, { reason }) => {
    console.warn(logLines.pageStopped(reason));
    const reload = (): void => {
      reloadedAt = performance.now();
      if (!page.isDestroyed()) page.reload();
    };
    setTimeout(reload, Math.max(0, reloadedAt + RELOAD_GAP_MS - performance.now()));
  });

  page.on('did-finish-load', () => (age = 0));

  // The first window loads while the host is still opening.
  if (page.isCrashed()) page.reload();

  const beat = setInterval(() => {
    age++;
    if (!inKiosk() || page.isLoading() || page.isCrashed()) missed = 0;
    else if (missed++ === 0) page.executeJavaScript('0').then(() => (missed = 0), console.error);
    else if (missed > (age < YOUNG.beats ? YOUNG.beatsToHung : BEATS_TO_HUNG)) {
      missed = 0;
      console.warn(logLines.pageHangs);
      kill(page);
    }
  }, BEAT_MS);
  page.once('destroyed', () => {
    clearInterval(beat);
  });
}
