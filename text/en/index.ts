import type { Words } from '../vocabulary';
import { entries, formats } from './entries';
import { failures, notices } from './failures';
import { forfeits } from './forfeits';
import { story } from './story';
import { vocabulary } from './words';

export const english = {
  vocabulary,
  forfeits,
  notices,
  entries,
  failures,
  phrases: (w: Words) => ({ formats, story: story(w) }),
};
