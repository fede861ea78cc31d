import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { textFor } from '../text';
import { playDemo } from './demo/demo';
import { dataFolder } from './host/data-folder';
import { Host } from './host/host';
import type { OpenStore } from './host/settings';

/** The flags that the desktop app and `knobel serve` share. */
export interface RunOptions {
  readonly data?: string;
  readonly demo?: boolean;
  readonly dice?: string;
}

export interface Running {
  readonly host: Host;
  /** Call once the screens can be reached. */
  readonly begin: () => void;
  readonly stop: () => void;
}

/** A demo never touches real games. */
export function chooseData({ data, demo }: RunOptions): string {
  return demo ? fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-demo-')) : dataFolder(data);
}

/** Opens the host on a folder from `chooseData`. */
export function run(data: string, { demo = false, dice }: RunOptions, openStore: OpenStore): Running {
  // At a file size limit, the settings store's own handler would end the process. A failed write is enough.
  process.on('SIGXFSZ', () => undefined);
  const host = new Host({ data, openStore, demo });
  for (const notice of host.venue.notices) console.warn(textFor().notice(notice));
  let stopDemo: (() => void) | undefined;
  return {
    host,
    begin: () => {
      host.dice.start(dice);
      if (demo) stopDemo = playDemo(host, console.log);
    },
    stop: () => {
      stopDemo?.();
      host.dice.stop();
      host.close();
      if (demo) fs.rmSync(data, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
