import { positionIn } from '../../engine/advice';
import { rank } from '../../engine/ranking';
import type { Dice } from '../../engine/types';
import type { GameView } from '../../engine/view';
import type { Text } from '../../text';
import { nameAt } from '../../text/payment';

/** Beside the best hand, as many of the lowest as a question has room for. */
const LOWEST_SHOWN = 4;

export interface Rival {
  readonly label: string;
  readonly dice: Dice | null;
}

/** The hands that the player at the cup is up against, best first, for a question that hides the seats. */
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
