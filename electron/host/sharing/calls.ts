import { isFailure } from '../../../protocol/failure';
import type { SHARING_CALLS } from '../../../protocol/sharing';
import type { Handlers } from '../handlers';
import type { Pairing } from './pairing';
import type { Sharing } from './sharing';

export function sharingCalls(sharing: Sharing, pairing: Pairing): Handlers<typeof SHARING_CALLS> {
  return {
    sharing: () => {
      const { on, adapters, chosen, faults } = sharing;
      return { on, adapters, chosen, faults, devices: pairing.devices, invitations: pairing.invitations.open };
    },
    invite: ({ table }) => ({ invitation: pairing.invite(table) }),
    scriptToken: ({ table }) => pairing.issue('script', table),
    revoke: ({ number }) => pairing.revoke(number),
    pair: ({ invitation }, { from }) => pairing.redeem(invitation, from),
    identify: ({ token }, { from, become }) => {
      const device = pairing.recognise(token, from);
      if (!isFailure(device)) become(device);
      return isFailure(device) ? device : null;
    },
  };
}
