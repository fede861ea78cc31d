import type { Words } from '../vocabulary';
import { board } from './board';
import { list } from './counts';
import { desk } from './desk';
import { entries, formats } from './entries';
import { failures, notices } from './failures';
import { forfeits } from './forfeits';
import { keys } from './keys';
import { moments } from './moments';
import { story } from './story';
import { vocabulary } from './words';

export const english = {
  vocabulary,
  forfeits,
  notices,
  entries,
  failures,
  phrases: (w: Words) => ({
    list,
    formats,
    desk,
    story: story(w),
    keys: keys(w),
    board: board(w),
    moments: moments(w),
  }),
};
