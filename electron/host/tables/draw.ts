import { randomInt } from 'node:crypto';
import { itemAt } from '../../../engine/list';
import { FACES, type Face } from '../../../engine/types';

/** One fair die. `randomInt` draws again rather than take a remainder, so no face is favoured. */
export function drawDie(): Face {
  return itemAt(FACES, randomInt(FACES.length));
}
