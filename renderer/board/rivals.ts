import { positionIn } from '../../engine/advice';
import { rank } from '../../engine/ranking';
import type { Dice } from '../../engine/types';
import type { GameView } from '../../engine/view';
import type { Text } from '../../text';
import { nameAt } from '../../text/payment';

/** How many of the lowest hands fit in a dialog beside the best hand. */
const LOWEST_SHOWN = 4;

export interface Rival {
  readonly label: string;
  readonly dice: Dice | null;
}

/** The hands the current player is up against, best first. Shown when a dialog hides the seats. */
export function rivalsOf(view: GameView, { board }: Text): Rival[] {
  const others = positionIn(view)?.turns.filter(({ key }) => key !== view.toPlay) ?? [];
  const open = rank(others, view.switches);
  const covered = others.filter(({ state }) => state === 'covered').length;
  return [
    ...open
      .filter((_, at) => at === 0 || at >= open.length - LOWEST_SHOWN)
      .map(({ key, dice }) => ({ label: nameAt(view, key) ?? '', dice })),
    ...(covered > 0 ? [{ label: board.cupsCovered(covered), dice: null }] : []),
  ];
}
