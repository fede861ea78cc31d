import type { Failure } from '../../../protocol/failure';
import { MEGABYTES } from '../../../protocol/limits';
import { mayOperate } from '../../../protocol/roles';
import type { Media, Slot, VENUE_CALLS } from '../../../protocol/venue';
import { causes } from '../../../text/causes';
import { LANGUAGE_TAGS } from '../../../text/languages';
import { notSaved } from '../../files/errors';
import type { Handlers } from '../handlers';
import type { Notices } from '../notices';
import type { SettingsStore } from '../settings/store';
import type { MediaFolder } from './media';

export function venueCalls(
  settings: SettingsStore,
  files: MediaFolder,
  notices: Notices,
): Handlers<typeof VENUE_CALLS> {
  const fillSlot = (slot: Slot, file: Media[Slot]): Failure | null => {
    const { [slot]: old, ...others } = settings.current.media;
    const media: Media = { ...others, ...(file && { [slot]: file }) };
    const failure = settings.save({ media });
    if (old) files.removeIfUnused(old.id, settings.current);
    return failure;
  };
  return {
    setPreferences: (change, { access }) => {
      const { preferences } = settings.current;
      // Muting, and the first Knoble game's question, are part of scoring.
      const open = ['muted', ...(preferences.wording === null ? ['wording'] : [])];
      const guarded = Object.keys(change).some((name) => !open.includes(name));
      if (guarded && !mayOperate(access.role)) return { code: 'forbidden', why: 'pin' };
      if (change.language && !['system', ...LANGUAGE_TAGS].includes(change.language))
        return { code: 'bad-command', detail: causes.noSuchLanguage(LANGUAGE_TAGS) };
      return settings.save({ preferences: { ...preferences, ...change } });
    },

    firstStart: () => ({ first: settings.current.saves === 0 }),

    setMedia: ({ slot, file }) => {
      if (!file) return fillSlot(slot, undefined);
      const bytes = Buffer.from(file.bytes, 'base64');
      if (bytes.length > MEGABYTES.media * 1e6) return { code: 'too-large', limit: `${MEGABYTES.media} MB` };
      try {
        return fillSlot(slot, { name: file.name, type: file.type, id: files.add(bytes) });
      } catch (error) {
        return notSaved(error);
      }
    },

    media: ({ id }) => files.encoded(id),
    offerSound: ({ table, page }, { offerSound, access }) =>
      offerSound(page && { table, page, role: access.role.kind }),
    dismissNotices: () => notices.dismiss(),
  };
}
