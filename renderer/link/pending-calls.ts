import type { CallName, Input, Output } from '../../protocol/calls';
import type { Failure } from '../../protocol/failure';
import type { Call, Reply } from '../../protocol/messages';

const OFFLINE: Failure = { code: 'offline' };

/** Matches each call with its reply. While disconnected, calls fail with `offline`. */
export class PendingCalls {
  #send: ((call: Call) => void) | null = null;
  /** A desktop window may get a late reply to the page that it showed before, so no two pages count alike. */
  #count = Math.floor(Math.random() * 2 ** 40);
  readonly #waiting = new Map<number | null, (result: Reply['result']) => void>();

  open(send: (call: Call) => void): void {
    this.#send = send;
  }

  close(): void {
    this.#send = null;
    for (const answer of this.#waiting.values()) answer(OFFLINE);
    this.#waiting.clear();
  }

  make<Name extends CallName>(name: Name, input: Input<Name>): Promise<Output<Name> | Failure> {
    const send = this.#send;
    if (!send) return Promise.resolve(OFFLINE);
    return new Promise((resolve) => {
      const number = ++this.#count;
      this.#waiting.set(number, (result) => resolve(result as Output<Name> | Failure));
      send({ number, name, input });
    });
  }

  answer({ number, result }: Reply): void {
    this.#waiting.get(number)?.(result);
    this.#waiting.delete(number);
  }
}
