import path from 'node:path';
import { version } from '../package.json';
import { textFor } from '../text/languages';
import { logLines } from '../text/log-lines';
import { playDemo } from './demo/demo';
import { playEvent } from './demo/event';
import { orWarn, removeFolder } from './files/disk';
import type { RunOptions } from './flags';
import { scheduleUpkeep } from './host/backup/upkeep';
import { keepLog } from './host/folder/log';
import { Host } from './host/host';
import { watchNightChange } from './host/records/night-change';
import type { OpenStore } from './host/settings/store';

export interface Running {
  readonly host: Host;
  /** Call once the screens can be reached. */
  readonly begin: () => void;
  readonly stop: () => void;
}

export async function run(
  data: string,
  { demo, dice, kiosk, lan }: RunOptions,
  openStore: OpenStore,
): Promise<Running> {
  // At a file size limit, the settings store's own handler would end the process. A failed write is enough.
  process.on('SIGXFSZ', () => undefined);
  const workerScript = path.join(__dirname, 'history-worker.cjs');
  const host = await Host.open({ data, openStore, demo: demo !== undefined, kiosk, lan, workerScript });
  const stopLog = keepLog(data, [logLines.started(version), ...host.venue.notices.map(textFor().notice)].join('\n'));
  const stopUpkeep = demo ? undefined : scheduleUpkeep(host);
  const stopWatching = watchNightChange(host);
  let stopDemo: (() => void) | undefined;
  return {
    host,
    begin: () => {
      host.dice.start(dice);
      host.computers.start();
      if (demo) stopDemo = (demo === 'event' ? playEvent : playDemo)(host, console.log);
    },
    stop: () => {
      stopDemo?.();
      stopUpkeep?.();
      stopWatching();
      stopLog();
      host.dice.stop();
      void host.history.hold();
      host.close();
      if (demo) orWarn(logLines.demoNotRemoved, () => removeFolder(data));
    },
  };
}
