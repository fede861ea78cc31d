import { z } from 'zod';
import { AT_THE_PC, call, noInput, noOutput, OPERATOR_ONLY, returns } from './call';
import { cameraFault, type DiceStatus } from './dice';
import { face, flag, oneOf, table } from './fields';
import { LEAST_TRAY } from './limits';

const share = z.number().min(0).max(1);

/** The part of the camera's picture that is read, in shares of its width and height. */
const tray = z.object({ x: share, y: share, width: share.min(LEAST_TRAY), height: share.min(LEAST_TRAY) });
export type Tray = z.infer<typeof tray>;

const cameraChoice = z.object({
  /** The camera's name. Its id would differ from browser to browser. */
  label: z.string().min(1).max(300),
  table,
  tray,
  onTv: flag,
  /** Readings that are not in doubt are scored without Enter. */
  byItself: flag,
});
export type CameraChoice = z.infer<typeof cameraChoice>;

const times = z.int().min(0);

/** `run` counts the readings confirmed since the last that was mended. */
export const cameraSetup = cameraChoice.extend({ tally: z.object({ confirmed: times, mended: times, run: times }) });
export type CameraSetup = z.infer<typeof cameraSetup>;

/** Lengths are shares of the tray's longer side. */
const seenDie = z.object({ x: z.number(), y: z.number(), size: z.number(), face, sure: flag });
export type SeenDie = z.infer<typeof seenDie>;

/** What lies in the tray, at rest. This is all that leaves the page that reads the camera. */
const sight = z.object({
  dice: z.array(seenDie).max(100),
  doubtful: flag,
  /** A hand, cup, glass or mat is in view. */
  covered: flag,
  flaw: oneOf(['dark', 'blurred', 'far']).nullable(),
});
export type Sight = z.infer<typeof sight>;

const news = z.discriminatedUnion('kind', [
  z.object({ kind: oneOf(['alive', 'opened', 'moving']) }),
  z.object({ kind: z.literal('rest'), sight }),
  z.object({ kind: z.literal('fault'), code: cameraFault, detail: z.string().max(300) }),
]);
export type CameraNews = z.infer<typeof news>;

/** `sight` is null while something moves, and `status` while serial dice have the table. */
export interface CameraView {
  readonly sight: Sight | null;
  readonly status: DiceStatus | null;
}

/** Whose turn it is to read the camera. `new` means that it has just become the caller's. */
export type CameraTurn = 'new' | 'yours' | 'other';

export const CAMERA_CALLS = {
  setCamera: call(z.object({ choice: cameraChoice.nullable() }), noOutput, OPERATOR_ONLY),
  cameraView: call(noInput, returns<CameraView>(), OPERATOR_ONLY),
  /** Every page at the PC calls this each second. The answer picks the one that reads the camera. */
  cameraNews: call(z.object({ news }), returns<{ turn: CameraTurn }>(), AT_THE_PC),
};
