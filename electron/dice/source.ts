import type { Command, Faces } from '../../engine/types';
import type { DiceFault, DiceRemark, MonitorLine } from '../../protocol/dice';
import type { Reading } from './reading';

/** Takes what a source reads: a table, or a terminal. */
export interface DiceReceiver {
  wanted(): number;
  thrown(dice: Faces, clues: Omit<Reading, 'dice'>): MonitorLine['made'];
  /** The reading doubted as `again` turned out to be the device repeating itself. */
  repeating?(): void;
  cocked(): MonitorLine['made'];
  gathered(dice: Faces): void;
  connected(fault: DiceFault | null): void;
  remark(remark: DiceRemark): void;
  line(line: MonitorLine): void;
}

export interface DiceSource {
  /** Resolves once it has stopped and let go of its device. */
  readonly ended: Promise<void>;
  stop(): void;
  dropGathered(): void;
  /** The game has gone on, so whatever was read so far belongs to an earlier throw. An undo has no `entered`. */
  tableMoved(entered?: Command): void;
}
