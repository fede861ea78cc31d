import type { Input } from '../../electron/host/messages';
import { download, fileName } from '../ui/files';
import { Errands } from './errands.svelte';
import { isFailure } from './failure';

/** Saves CSV files from a page that is open to all, where a locked kiosk wants its PIN first. */
export class Exports extends Errands {
  /** Tries again the export that waits for the PIN. */
  retry = $state.raw<(() => void) | null>(null);

  async saveCsv<Name extends 'leagueCsv' | 'tournamentCsv'>(
    name: Name,
    input: Input<Name>,
    title: string,
  ): Promise<void> {
    this.retry = null;
    this.say(undefined);
    const csv = await this.link.call<'leagueCsv' | 'tournamentCsv'>(name, input);
    if (!isFailure(csv)) download(fileName(title, '.csv'), new Blob([csv.text], { type: 'text/csv' }));
    else if (csv.code === 'forbidden' && csv.why === 'pin') this.retry = () => void this.saveCsv(name, input, title);
    else this.fail(csv);
  }

  giveUp(): void {
    this.retry = null;
  }
}
