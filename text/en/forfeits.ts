import type { KnownReason } from '../../engine/forfeits';

export const forfeits: Readonly<Record<KnownReason, string>> = {
  dropped: 'Dropped on the floor',
  'julie-grabbed': 'Twos snatched',
  'out-of-turn': 'Threw out of turn',
  'hidden-dice': 'Hid the dice',
  goats: 'Mentioned goats',
  'red-die': 'Turned the red die',
  'unfinished-drink': 'Glass not empty',
};

export const prices = { gin: 'Warm gin', warning: 'A warning' };
