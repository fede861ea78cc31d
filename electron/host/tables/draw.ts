import { randomInt } from 'node:crypto';
import { FACES, type Face } from '../../../engine/dice';
import { itemAt } from '../../../engine/list';

/** One fair die. `randomInt` draws again rather than take a remainder, so no face is favoured. */
export function drawDie(): Face {
  return itemAt(FACES, randomInt(FACES.length));
}
