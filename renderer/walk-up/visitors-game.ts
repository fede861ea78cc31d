import { isWalkUpGame } from '../../engine/short-game';
import type { GameView, TableView } from '../../engine/view';

/** The table's game, if it is one that a visitor started. */
export function visitorsGame(view: TableView): GameView | null {
  return view.phase !== 'idle' && isWalkUpGame(view) ? view : null;
}
