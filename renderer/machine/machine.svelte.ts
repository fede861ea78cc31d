import type { CallName, Input, MachineView, Output } from '../../electron/host/messages';
import { Errands } from '../link/errands.svelte';
import { isFailure } from '../link/failure';
import { download, fromBase64, readUpload } from '../ui/files';

/** Well inside what one message may hold. */
const PART_BYTES = 3_000_000;

/** What the page for this PC shows and does. */
export class ThisPc extends Errands {
  known = $state.raw<MachineView | null>(null);
  log = $state('');

  async look(): Promise<void> {
    const known = await this.link.call('machine', {});
    const log = await this.link.call('readLog', {});
    if (!isFailure(log)) this.log = log.text;
    if (!isFailure(known)) this.known = known;
    // Entering the kiosk locks this page, which is no fault.
    else if (known.code !== 'forbidden') this.fail(known);
  }

  /** Nothing tells this page of a change, so it looks again after each of its own. */
  override async call<Name extends CallName>(
    name: Name,
    input: Input<Name>,
    news?: string,
  ): Promise<Output<Name> | null> {
    const output = await super.call(name, input, news);
    if (output) await this.look();
    return output;
  }

  async saveBackup(): Promise<void> {
    const backup = await this.call('makeBackup', {});
    if (backup) download(backup.name, fromBase64(backup.bytes, 'application/octet-stream'));
  }

  async saveLog(): Promise<void> {
    await this.look();
    download('knobel.log', new Blob([this.log]));
  }

  /** From a file, or from a kept backup by its name. */
  async restore(from: File | string): Promise<void> {
    if (typeof from !== 'string') {
      for (let at = 0; at === 0 || at < from.size; at += PART_BYTES) {
        const part = await readUpload(from.slice(at, at + PART_BYTES));
        if (!(await this.call('uploadBackup', { part, first: at === 0 }))) return;
      }
    }
    await this.call('restoreBackup', { kept: typeof from === 'string' ? from : null }, this.link.text.machine.restored);
  }
}
