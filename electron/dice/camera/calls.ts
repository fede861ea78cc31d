import type { CAMERA_CALLS } from '../../../protocol/camera';
import { TRUSTED_RUN } from '../../../protocol/limits';
import type { Handlers } from '../../host/handlers';
import type { SettingsStore } from '../../host/settings/store';
import type { DiceDevices } from '../devices';

export function cameraCalls(dice: DiceDevices, settings: SettingsStore): Handlers<typeof CAMERA_CALLS> {
  return {
    setCamera: ({ choice }) => {
      const { camera, dice: ports } = settings.current;
      // Trust is earned by one camera, so another starts from nothing.
      const same = camera?.label === choice?.label ? camera : null;
      const tally = same?.tally ?? { confirmed: 0, mended: 0, run: 0 };
      if (choice?.byItself && !same?.byItself && tally.run < TRUSTED_RUN) return { code: 'camera-untried' };
      if (choice && choice.table in ports) return { code: 'table-has-dice', table: choice.table };
      const failure = settings.save({ camera: choice && { ...choice, tally } });
      if (!failure) dice.sync();
      return failure;
    },

    cameraView: () => ({ sight: dice.camera?.source.sight ?? null, status: dice.camera?.status ?? null }),
    cameraNews: ({ news }, caller) => ({ turn: dice.camera?.source.hear(caller, news) ?? 'other' }),
  };
}
