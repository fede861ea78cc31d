import { isFailure, type Failure } from '../../../protocol/failure';
import { mayOperate, type Role } from '../../../protocol/roles';
import type { SHARING_CALLS } from '../../../protocol/sharing';
import type { Handlers } from '../handlers';
import type { Kiosk } from '../kiosk/kiosk';
import type { Pairing } from './pairing';
import type { Sharing } from './sharing';

export function sharingCalls(sharing: Sharing, pairing: Pairing, kiosk: Kiosk): Handlers<typeof SHARING_CALLS> {
  const pinRefusal = (role: Role, pin?: string): Failure | null => {
    if (mayOperate(role)) return null;
    return pin === undefined ? { code: 'forbidden', why: 'pin' } : kiosk.refusal(pin, role);
  };
  return {
    sharing: () => {
      const { on, adapters, chosen, faults } = sharing;
      return { on, adapters, chosen, faults, devices: pairing.devices, invitations: pairing.invitations.open };
    },
    invite: ({ table }) => ({ invitation: pairing.invite(table) }),
    scriptToken: ({ table }) => pairing.issue('script', table),
    revoke: ({ number }) => pairing.revoke(number),
    showCode: ({ table, pin }, caller) => {
      if (!sharing.on) return { missing: 'sharing' };
      if (sharing.addresses.length === 0) return { missing: 'network' };
      const refusal = pinRefusal(caller.access.role, pin);
      if (!refusal) pairing.shown.make(table, caller);
      return refusal ?? { missing: null };
    },
    shownCode: ({ table }) => ({ invitation: sharing.on ? pairing.shown.at(table) : null }),
    dropPhones: ({ table, pin }, { access }) => pinRefusal(access.role, pin) ?? pairing.dropPhones(table),
    pair: ({ invitation }, { from }) => pairing.redeem(invitation, from),
    identify: ({ token }, { from, become }) => {
      const device = pairing.recognise(token, from);
      if (!isFailure(device)) become(device);
      return isFailure(device) ? device : null;
    },
  };
}
