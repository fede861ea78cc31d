import { tick } from 'svelte';
import type { Input } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import type { ExportFormat } from '../../protocol/sheet';
import { FormCalls } from '../link/form-calls.svelte';
import { download, fileName, fromBase64 } from '../ui/files';

type Export = 'exportLeague' | 'exportEvent' | 'exportCash';

const TYPES = { csv: 'text/csv', xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

/** Printing and export from a public page. A locked kiosk asks for its PIN first. */
export class Exports extends FormCalls {
  /** Retries the export that is waiting for the PIN. */
  retry = $state.raw<(() => void) | null>(null);

  /** Set once printing is allowed. The page calls `printNow` when it has finished rendering. */
  printDue = $state(false);

  async save<Name extends Export>(
    name: Name,
    input: Input<Name> & { format: ExportFormat },
    title: string,
  ): Promise<void> {
    this.retry = null;
    this.say(undefined);
    const made = await this.link.call<Export>(name, input);
    const format: ExportFormat = input.format;
    if (isFailure(made)) this.#refused(made, () => void this.save(name, input, title));
    else download(fileName(title, `.${format}`), fromBase64(made.file, TYPES[format]));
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
