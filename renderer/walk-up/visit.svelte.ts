import type { TableView } from '../../engine/view';
import { QUIET_MS } from './due.svelte';
import { visitorsGame } from './visitors-game';

const ANSWER_MS = 15_000;

export type Stage = 'rest' | 'lobby' | 'guide' | 'game' | 'letters';

/** Where a visitor is on this screen. The game itself is the host's. */
export class Visit {
  stage = $state<Stage>('rest');
  /** Whether he is being asked if he is still there. */
  asked = $state(false);
  friends = $state(0);
  page = $state(0);
  letters = $state('');
  /** The place in the alphabet that a number pad points at. */
  cursor = $state(0);

  constructor(view: TableView) {
    if (visitorsGame(view) && view.phase !== 'over') this.stage = 'game';
  }

  go(stage: Stage): void {
    if (stage === 'rest') this.friends = 0;
    if (stage === 'game') [this.letters, this.cursor] = ['', 0];
    [this.stage, this.asked, this.page] = [stage, false, 0];
  }

  /** Waits for him to fall silent. In a `running` game he is asked first. Returns a function that stops waiting. */
  wait(running: boolean): () => void {
    let timer = setTimeout(() => {
      if (!running) {
        this.go('rest');
        return;
      }
      this.asked = true;
      timer = setTimeout(() => this.go('rest'), ANSWER_MS);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }
}
