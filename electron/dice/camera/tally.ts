import { facesThrown } from '../../../engine/command';
import { sameDice } from '../../../engine/dice';
import type { Faces } from '../../../engine/types';
import type { DiceStatus } from '../../../protocol/dice';
import type { Push } from '../../../protocol/messages';
import { logLines } from '../../../text/log-lines';
import type { Broadcast } from '../../host/broadcast';
import type { SettingsStore } from '../../host/settings/store';

/** Counts the camera's readings that were confirmed, and those that were mended, discarded or undone. */
export class Tally {
  readonly #stopListening: () => void;
  #confirmedRev: number | null = null;
  #stopped = false;

  constructor(
    private readonly settings: SettingsStore,
    broadcast: Broadcast,
    private readonly table: number,
    private readonly status: () => DiceStatus | undefined,
  ) {
    this.#stopListening = broadcast.listen(this.#follow);
  }

  stop(): void {
    this.#stopped = true;
    this.#stopListening();
  }

  discarded(): void {
    if (this.#offered()) this.#count(false);
  }

  /** The waiting dice. Other doubts ask whether there was a throw at all, so their answer says nothing of the faces. */
  #offered(): Faces | null {
    const { waiting, doubt } = this.status() ?? {};
    return !doubt || doubt.kind === 'unsure' ? facesThrown(waiting) : null;
  }

  readonly #follow = (push: Push): void => {
    if (push.kind !== 'table' || push.id !== this.table) return;
    const { undo, redo, rev } = push.table;
    if (redo && redo.rev === this.#confirmedRev) {
      this.#confirmedRev = null;
      this.#count(false);
    }
    const [offered, entered] = [this.#offered(), undo?.rev === rev && facesThrown(undo.command)];
    if (!offered || !entered) return;
    const right = sameDice(offered, entered);
    this.#confirmedRev = right ? rev : null;
    this.#count(right);
  };

  /** Saved after the key has been answered, so as not to delay it. */
  #count(right: boolean): void {
    setImmediate(() => {
      const { camera } = this.settings.current;
      if (!camera || this.#stopped) return;
      const { confirmed, mended, run } = camera.tally;
      const tally = right
        ? { confirmed: confirmed + 1, mended, run: run + 1 }
        : { confirmed, mended: mended + 1, run: 0 };
      if (this.settings.save({ camera: { ...camera, tally } })) console.warn(logLines.notCounted);
    });
  }
}
