import { z } from 'zod';
import { isFailure } from '../../../protocol/failure';
import { hashPin } from '../kiosk/pin';
import { readLog } from '../folder/log';
import { isAtThePc, mayOperate } from '../../../protocol/roles';
import { machine, pin } from '../../../protocol/machine';
import { parse } from '../parse';
import { anyone, call, type Handlers } from '../handlers';

type Names = 'unlock' | 'lock' | 'beginPrint' | 'endPrint' | 'machine' | 'setMachine' | 'setPin' | 'readLog';

export const MACHINE_CALLS: Handlers<Names> = {
  unlock: call(z.object({ pin: z.string().max(64) }), isAtThePc, ({ pass }, input) => pass.unlock(input.pin) ?? {}),

  lock: call(z.object({}), anyone, ({ pass }) => {
    pass.lock();
    return {};
  }),

  beginPrint: call(z.object({}), mayOperate, ({ host }) => {
    host.kiosk.printing = true;
    return {};
  }),

  endPrint: call(z.object({}), isAtThePc, ({ host }) => {
    host.kiosk.printing = false;
    return {};
  }),

  machine: call(z.object({}), mayOperate, async ({ host }) => ({
    backups: await host.backups.list(),
    machine: host.settings.machine,
    hasPin: host.settings.pin !== null,
    displays: host.displays?.() ?? null,
    secondFolder: host.settings.secondFolder,
    data: host.data,
  })),

  setMachine: call(z.looseObject({}), mayOperate, ({ host }, change) => {
    const changed = parse(machine, { ...host.settings.machine, ...change });
    if (isFailure(changed)) return changed;
    if (change.kiosk === true && host.settings.pin === null) return { code: 'pin-first' };
    if (change.kiosk === false) host.kiosk.flagged = false;
    if (change.sharing === false) host.sharing.flagged = false;
    const venue = host.changeSettings({ machine: changed });
    host.push({ kind: 'sharing' });
    return venue;
  }),

  setPin: call(z.object({ pin }), mayOperate, ({ host }, input) => host.changeSettings({ pin: hashPin(input.pin) })),

  readLog: call(z.object({}), mayOperate, ({ host }) => ({ text: readLog(host.data) })),
};
