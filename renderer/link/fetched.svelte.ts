import type { CallName, Failure, Input, Output, Topic } from '../../electron/host/messages';
import { failed, type Link } from './link.svelte';

function topicOf(name: CallName): Topic {
  return name === 'tournament' || name === 'sharing' ? name : 'records';
}

/** The host's answer to a question, asked afresh whenever its input or its topic changes. Make it in a component. */
export class Fetched<Name extends CallName> {
  /** The last answer stays until the next has come. */
  value = $state.raw<Output<Name> | null>(null);
  failure = $state.raw<Failure | null>(null);

  constructor(link: () => Link, name: Name, input: () => Input<Name>) {
    $effect(() => {
      let wanted = true;
      void this.#ask(link(), name, input(), link().changes[topicOf(name)]).then((output) => {
        if (!wanted) return;
        this.failure = failed(output) ? output : null;
        if (!failed(output)) this.value = output;
      });
      return () => (wanted = false);
    });
  }

  #ask(link: Link, name: Name, input: Input<Name>, _again: number): Promise<Output<Name> | Failure> {
    const plain: unknown = $state.snapshot(input);
    return link.call(name, plain as Input<Name>);
  }
}
