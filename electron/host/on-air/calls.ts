import type { Failure } from '../../../protocol/failure';
import { MEGABYTES, ON_AIR } from '../../../protocol/limits';
import type { ON_AIR_CALLS, OnAir, Sponsor, StoredOnAir } from '../../../protocol/on-air';
import { notSaved } from '../../files/errors';
import type { Handlers } from '../handlers';
import type { SettingsStore } from '../settings/store';
import type { MediaFolder } from '../venue/media';

export function onAirNow({ countdown, ...rest }: StoredOnAir): OnAir {
  return { ...rest, countdown: countdown && { to: countdown.to, leftMs: countdown.ends - Date.now() } };
}

export function onAirCalls(settings: SettingsStore, files: MediaFolder): Handlers<typeof ON_AIR_CALLS> {
  const save = (change: Partial<StoredOnAir>): Failure | null =>
    settings.save({ onAir: { ...settings.current.onAir, ...change } });

  function saveSponsors(sponsors: Sponsor[]): Failure | null {
    const before = settings.current.onAir.sponsors;
    const failure = save({ sponsors });
    for (const { picture } of before) if (picture) files.removeIfUnused(picture.id, settings.current);
    return failure;
  }

  return {
    announce: ({ text }) => save({ announcement: text }),
    countDown: ({ countdown }) =>
      save({ countdown: countdown && { to: countdown.to, ends: Date.now() + countdown.minutes * 60_000 } }),
    removeSponsor: ({ number }) =>
      saveSponsors(settings.current.onAir.sponsors.filter((each) => each.number !== number)),

    saveSponsor: ({ number, picture: file, ...details }) => {
      const { sponsors } = settings.current.onAir;
      const old = sponsors.find((each) => each.number === number);
      if (!old && sponsors.length >= ON_AIR.sponsors) return { code: 'too-many-sponsors', most: ON_AIR.sponsors };
      const bytes = Buffer.from(file?.bytes ?? '', 'base64');
      if (bytes.length > MEGABYTES.picture * 1e6) return { code: 'too-large', limit: `${MEGABYTES.picture} MB` };
      try {
        const picture = file === undefined ? (old?.picture ?? null) : file && { id: files.add(bytes), type: file.type };
        const saved = {
          ...details,
          picture,
          number: old?.number ?? Math.max(0, ...sponsors.map((each) => each.number)) + 1,
        };
        return saveSponsors(old ? sponsors.map((each) => (each === old ? saved : each)) : [...sponsors, saved]);
      } catch (error) {
        return notSaved(error);
      }
    },
  };
}
