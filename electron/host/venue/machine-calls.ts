import type { Display, MACHINE_CALLS } from '../../../protocol/machine';
import type { Stores } from '../backup/stores';
import type { Broadcast } from '../broadcast';
import { readLog } from '../folder/log';
import type { Handlers } from '../handlers';
import type { Kiosk } from '../kiosk/kiosk';
import type { Sharing } from '../sharing/sharing';

/** What only the desktop app can do. It fills these in once it has a window. */
export interface DesktopHooks {
  displays?: () => Display[];
  pickFolder?: () => Promise<string | undefined>;
}

interface Needs extends Pick<Stores, 'folder' | 'settings' | 'backups'> {
  readonly kiosk: Kiosk;
  readonly sharing: Sharing;
  readonly desktop: DesktopHooks;
  readonly broadcast: Broadcast;
}

export function machineCalls(needs: Needs): Handlers<typeof MACHINE_CALLS> {
  const { folder, settings, backups, kiosk, sharing, desktop, broadcast } = needs;
  return {
    machine: async () => ({
      backups: await backups.list(),
      machine: settings.current.machine,
      hasPin: settings.current.pin !== null,
      displays: desktop.displays?.() ?? null,
      secondFolder: settings.current.secondFolder,
      data: folder.path,
    }),

    setMachine: (change) => {
      if (change.kiosk === true && settings.current.pin === null) return { code: 'pin-first' };
      if (change.kiosk === false) kiosk.forcedByFlag = false;
      if (change.sharing === false) sharing.forcedByFlag = false;
      const failure = settings.save({ machine: { ...settings.current.machine, ...change } });
      broadcast.push({ kind: 'sharing' });
      return failure;
    },

    pickFolder: async () => ({ folder: (await desktop.pickFolder?.()) ?? null }),
    readLog: () => ({ text: readLog(folder.path) }),
  };
}
