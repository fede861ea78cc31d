import { z } from 'zod';
import { isFailure } from '../../../protocol/failure';
import { mayOperate } from '../../../protocol/roles';
import { table } from '../../../protocol/fields';
import type { SharingCalls } from './messages';
import { anyone, call, type Handlers } from '../handlers';

const secret = z.string().max(200);

export const SHARING_CALLS: Handlers<keyof SharingCalls> = {
  sharing: call(z.object({}), mayOperate, ({ host: { sharing, pairing } }) => ({
    on: sharing.on,
    adapters: sharing.adapters,
    chosen: sharing.chosen,
    faults: sharing.faults,
    devices: pairing.devices,
    invitations: pairing.invitations.open,
  })),

  invite: call(z.object({ table }), mayOperate, ({ host }, input) => {
    const invitation = host.pairing.invitations.make(input.table);
    host.push({ kind: 'sharing' });
    return { invitation };
  }),

  scriptToken: call(z.object({ table }), mayOperate, ({ host }, input) => host.pairing.issue('script', input.table)),

  revoke: call(z.object({ number: z.int() }), mayOperate, ({ host }, { number }) => host.pairing.revoke(number) ?? {}),

  pair: call(z.object({ invitation: secret }), anyone, ({ host, from }, input) =>
    host.pairing.redeem(input.invitation, from),
  ),

  identify: call(z.object({ token: secret }), anyone, ({ host, from, become }, { token }) => {
    const device = host.pairing.recognise(token, from);
    if (isFailure(device)) return device;
    become(device);
    return {};
  }),
};
