import type { GameView } from '../../engine/view';
import type { HeatSummary } from '../../protocol/tournament';
import { heatOf, type Scene } from './scene';

export type Overruling = NonNullable<HeatSummary['endedBy']>;

/** Why the tournament doesn't count this table's game, or undefined if it does. */
export function overruling(scene: Scene): Overruling | undefined {
  const endedBy = heatOf(scene)?.endedBy;
  if (scene.view.phase === 'over') return endedBy === 'slip' ? undefined : endedBy;
  // A correction applies to a finished game, so a game still running is reported as ended by a slip.
  return endedBy === 'correction' ? 'slip' : endedBy;
}

/** An overruled game is drawn with no current player and no loser. */
export function asOverruled(view: GameView): GameView {
  return { ...view, toPlay: null, loser: null, settled: false };
}
