import { highToLow } from '../../../engine/dice';
import type { CameraView } from '../../../protocol/camera';
import type { Text } from '../../../text';
import type { Remark } from '../../link/form-calls.svelte';

/** What the camera makes of the tray, or what keeps it from reading. */
export function verdictOf({ sight, status }: CameraView, { camera, dice }: Text): Remark {
  const trouble = (text: string): Remark => ({ text, refusal: true });
  if (!status) return trouble(camera.serialFirst);
  if (status.fault) return trouble(dice.fault(status.fault));
  if (!status.connected) return { text: camera.starting, refusal: false };
  if (!sight) return { text: camera.moving, refusal: false };
  // What covers the tray may be taken for blurred or tiny dice, so only darkness comes before it.
  if (sight.covered && sight.flaw !== 'dark') return trouble(camera.covered);
  if (sight.flaw) return trouble(camera.flaws[sight.flaw]);
  if (sight.dice.length === 0) return { text: camera.empty, refusal: false };
  const faces = highToLow(sight.dice.map(({ face }) => face));
  return { text: (sight.doubtful ? camera.doubts : camera.sees)(faces.join('-')), refusal: false };
}
