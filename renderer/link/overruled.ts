import type { GameView } from '../../engine/view';
import type { HeatSummary } from '../../protocol/tournament';
import { heatOf, type Scene } from './scene';

export type Overruling = NonNullable<HeatSummary['endedBy']>;

/** Why the game on this table is not what its tournament counts, if it isn't. */
export function overruling(scene: Scene): Overruling | undefined {
  const endedBy = heatOf(scene)?.endedBy;
  if (scene.view.phase === 'over') return endedBy === 'slip' ? undefined : endedBy;
  // A correction is of a finished game, and this one is the next.
  return endedBy === 'correction' ? 'slip' : endedBy;
}

/** An overruled game as it is drawn: nobody is to throw, and nobody has lost it. */
export function setAside(view: GameView): GameView {
  return { ...view, toPlay: null, loser: null, settled: false };
}
