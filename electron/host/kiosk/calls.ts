import type { KIOSK_CALLS } from '../../../protocol/kiosk';
import type { Handlers } from '../handlers';
import type { SettingsStore } from '../settings/store';
import type { Kiosk } from './kiosk';
import { hashPin } from './pin';

export function kioskCalls(kiosk: Kiosk, settings: SettingsStore): Handlers<typeof KIOSK_CALLS> {
  return {
    unlock: ({ pin }, { access }) => access.unlock(pin),
    lock: (_, { access }) => access.lock(),
    setPin: ({ pin }) => settings.save({ pin: hashPin(pin) }),
    beginPrint: () => void (kiosk.printing = true),
    endPrint: () => void (kiosk.printing = false),
  };
}
