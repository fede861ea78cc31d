import type { CallName, Input, Output } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Link } from './link.svelte';

/** Makes a form's calls to the host, and holds the last one's success or error message. */
export class FormCalls {
  remark = $state.raw<Remark | null>(null);
  #awaited: string | null = null;

  constructor(protected readonly link: Link) {}

  /** Returns null if the call failed (the error is shown), or if an identical call is still pending. */
  async call<Name extends CallName>(name: Name, input: Input<Name>, news?: string): Promise<Output<Name> | null> {
    const asked = JSON.stringify([name, input]);
    if (asked === this.#awaited) return null;
    this.#awaited = asked;
    const output = await this.link.call(name, input).finally(() => {
      if (this.#awaited === asked) this.#awaited = null;
    });
    if (isFailure(output)) {
      this.fail(output);
      return null;
    }
    this.say(news);
    return output;
  }

  say(text: string | undefined): void {
    this.remark = text === undefined ? null : { text, refusal: false };
  }

  complain(text: string): void {
    this.remark = { text, refusal: true };
  }

  readonly fail = (failure: Failure): void => {
    this.complain(this.link.text.failure(failure));
  };
}

export interface Remark {
  readonly text: string;
  readonly refusal: boolean;
}
