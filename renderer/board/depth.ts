import type { Depth } from '../../engine/types';
import type { GameView } from '../../engine/view';
import { isBlank } from '../keys/draft';
import type { Draft } from '../link/scene';

/** How much the board draws: what the table was last scored by, or dice as soon as any are typed. */
export function depthDrawn({ depth, rollOff, tiedOn }: GameView, draft: Draft, inHeat: boolean): Depth {
  // A table scored by rounds may still enter its roll-off.
  const rollingOff = tiedOn !== null || rollOff.some(({ die }) => die !== null);
  if (rollingOff || !isBlank(draft)) return 'dice';
  // A tournament's table takes no bare legs, whatever was played there before.
  return inHeat && depth === 'legs' ? 'rounds' : depth;
}

/** Whether enough is entered to say whose turn it is. */
export function knowsTurn({ phase }: GameView, depth: Depth): boolean {
  return depth === 'dice' || (depth === 'rounds' && phase !== 'roll-off');
}
