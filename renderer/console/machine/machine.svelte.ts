import type { CallName, Input, Output } from '../../../protocol/calls';
import { isFailure } from '../../../protocol/failure';
import { BACKUP_PART_BYTES } from '../../../protocol/limits';
import type { MachineView } from '../../../protocol/machine';
import { FormCalls } from '../../link/form-calls.svelte';
import { download, fromBase64, readUpload } from '../../ui/files';

export class ThisPc extends FormCalls {
  known = $state.raw<MachineView | null>(null);
  log = $state('');
  /** Progress message while a backup is being saved, copied or restored. */
  busy = $state<string | null>(null);

  async look(): Promise<void> {
    const known = await this.link.call('machine', {});
    const log = await this.link.call('readLog', {});
    if (!isFailure(log)) this.log = log.text;
    if (!isFailure(known)) this.known = known;
    // Turning on kiosk mode locks this page, so `forbidden` is expected.
    else if (known.code !== 'forbidden') this.fail(known);
  }

  /** The host doesn't push changes to this page, so refetch after each successful call. */
  override async call<Name extends CallName>(
    name: Name,
    input: Input<Name>,
    news?: string,
  ): Promise<Output<Name> | null> {
    const output = await super.call(name, input, news);
    if (output) await this.look();
    return output;
  }

  /** Progress of the running backup or restore; null if unknown. */
  get percent(): number | null {
    return this.link.percent;
  }

  saveBackup(): Promise<void> {
    return this.#during(this.link.text.backup.saving, async () => {
      const backup = await super.call('makeBackup', {});
      const parts: Blob[] = [];
      for (let at = 0; backup && at < backup.size; at += BACKUP_PART_BYTES) {
        const fetched = await super.call('downloadBackup', { at });
        if (!fetched) return;
        parts.push(fromBase64(fetched.part, ''));
      }
      if (backup) download(backup.name, new Blob(parts, { type: 'application/zip' }));
    });
  }

  async saveLog(): Promise<void> {
    await this.look();
    download('knobel.log', new Blob([this.log]));
  }

  /** `from` is an uploaded file, or the name of a stored backup. */
  async restore(from: File | string): Promise<void> {
    const { backup } = this.link.text;
    if (typeof from !== 'string' && !(await this.#during(backup.reading, () => this.#upload(from)))) return;
    const kept = typeof from === 'string' ? from : null;
    const restored = await this.#during(backup.restoring, () => this.call('restoreBackup', { kept }));
    if (restored) this.say(restored.waiting === null ? this.link.text.backup.restored : backup.waiting);
  }

  /** Null turns the second folder off. */
  async copyBackupsTo(within: string | null): Promise<void> {
    await this.#during(this.link.text.backup.copying, () => this.call('setSecondFolder', { within }));
  }

  async pickSecondFolder(): Promise<void> {
    const picked = await super.call('pickFolder', {});
    if (picked?.folder) await this.copyBackupsTo(picked.folder);
  }

  async #upload(file: File): Promise<boolean> {
    for (let at = 0; at === 0 || at < file.size; at += BACKUP_PART_BYTES) {
      this.link.percent = Math.floor((100 * at) / (file.size || 1));
      const part = await readUpload(file.slice(at, at + BACKUP_PART_BYTES)).catch((error: unknown) => {
        this.fail({ code: 'not-restored', cause: String(error) });
      });
      if (part === undefined || !(await super.call('uploadBackup', { part, first: at === 0 }))) return false;
    }
    return true;
  }

  async #during<Result>(what: string, job: () => Promise<Result>): Promise<Result> {
    [this.busy, this.remark, this.link.percent] = [what, null, null];
    try {
      return await job();
    } finally {
      this.busy = null;
    }
  }
}
