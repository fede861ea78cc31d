import { z } from 'zod';
import { isFailure, notSaved, type Failure } from '../../../protocol/failure';
import { oneOf, table } from '../../../protocol/fields';
import { MEGABYTES } from '../../../protocol/limits';
import type { Venue } from '../../../protocol/messages';
import { isAtThePc, mayOperate } from '../../../protocol/roles';
import { mediaFile, mediaId, preferences, slot, type Media, type Slot } from '../../../protocol/venue';
import { anyone, call, upload, type Handlers } from '../handlers';
import type { Host } from '../host';
import { parse } from '../parse';

function fillSlot(host: Host, name: Slot, file: Media[Slot]): Venue | Failure {
  const { [name]: old, ...others } = host.settings.media;
  const media: Media = { ...others, ...(file && { [name]: file }) };
  const venue = host.changeSettings({ media });
  if (old && !isFailure(venue) && Object.values(media).every(({ id }) => id !== old.id)) host.media.remove(old.id);
  return venue;
}

export const VENUE_CALLS: Handlers<'setPreferences' | 'setMedia' | 'media' | 'offerSound' | 'dismissNotices'> = {
  setPreferences: call(z.looseObject({}), isAtThePc, ({ host, pass }, change) => {
    // Muting, and the first Knoble game's question, are part of scoring.
    const open = ['muted', ...(host.settings.preferences.wording === null ? ['wording'] : [])];
    const guarded = Object.keys(change).some((name) => !open.includes(name));
    if (guarded && !mayOperate(pass.role)) return { code: 'forbidden', why: 'pin' };
    const changed = parse(preferences, { ...host.settings.preferences, ...change });
    return isFailure(changed) ? changed : host.changeSettings({ preferences: changed });
  }),

  setMedia: call(
    z.object({ slot, file: mediaFile.extend({ bytes: upload }).nullable() }),
    mayOperate,
    ({ host }, input) => {
      if (!input.file) return fillSlot(host, input.slot, undefined);
      const { bytes, ...described } = input.file;
      if (bytes.length > MEGABYTES.media * 1e6) return { code: 'too-large', limit: `${MEGABYTES.media} MB` };
      try {
        return fillSlot(host, input.slot, { ...described, id: host.media.add(bytes) });
      } catch (error) {
        return notSaved(error);
      }
    },
  ),

  media: call(z.object({ id: mediaId }), anyone, ({ host }, { id }) => host.media.encoded(id)),

  offerSound: call(
    z.object({ table, page: oneOf(['board', 'console', 'score']).nullable() }),
    anyone,
    (caller, { page, ...at }) => {
      caller.offerSound(page && { ...at, page, role: caller.pass.role.kind });
      return {};
    },
  ),

  dismissNotices: call(z.object({}), mayOperate, ({ host }) => host.dismissNotices()),
};
