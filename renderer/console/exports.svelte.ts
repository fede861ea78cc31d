import { tick } from 'svelte';
import type { Input } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import { FormCalls } from '../link/form-calls.svelte';
import { download, fileName } from '../ui/files';

/** Printing and CSV export from a public page. A locked kiosk asks for its PIN first. */
export class Exports extends FormCalls {
  /** Retries the export that is waiting for the PIN. */
  retry = $state.raw<(() => void) | null>(null);

  /** Set once printing is allowed. The page calls `printNow` when it has finished rendering. */
  printDue = $state(false);

  async saveCsv<Name extends 'leagueCsv' | 'tournamentCsv'>(
    name: Name,
    input: Input<Name>,
    title: string,
  ): Promise<void> {
    this.retry = null;
    this.say(undefined);
    const csv = await this.link.call<'leagueCsv' | 'tournamentCsv'>(name, input);
    if (!isFailure(csv)) download(fileName(title, '.csv'), new Blob([csv.text], { type: 'text/csv' }));
    else this.#refused(csv, () => void this.saveCsv(name, input, title));
  }

  async print(): Promise<void> {
    this.retry = null;
    this.say(undefined);
    const begun = await this.link.call('beginPrint', {});
    if (isFailure(begun)) this.#refused(begun, () => void this.print());
    else this.printDue = true;
  }

  async printNow(): Promise<void> {
    this.printDue = false;
    await tick();
    window.print();
    const ended = await this.link.call('endPrint', {});
    if (isFailure(ended)) this.fail(ended);
  }

  giveUp(): void {
    this.retry = null;
  }

  #refused(failure: Failure, retry: () => void): void {
    if (failure.code === 'forbidden' && failure.why === 'pin') this.retry = retry;
    else this.fail(failure);
  }
}
