import { untrack } from 'svelte';
import type { CallName, Failure, Input, Nothing, Output, Topic } from '../../protocol/messages';
import { atThePc } from './whereabouts';
import { isFailure } from './failure';
import type { Link } from './link.svelte';

function topicOf(name: CallName): Topic {
  return name === 'tournament' || name === 'sharing' ? name : 'records';
}

/** Hundreds may be watching an event, and a large tournament's view changes with every game that ends. */
const REST_MS = 3000;

/** Follows a topic's count of changes. Off the PC it rests after each step, and then catches up. */
function heardOn(link: () => Link, topic: Topic): () => number {
  let heard = $state(untrack(() => link().changes[topic]));
  let resting = $state(false);
  $effect(() => {
    const { changes, role } = link();
    if (resting || changes[topic] === heard) return;
    heard = changes[topic];
    if (atThePc({ role: role.kind })) return;
    resting = true;
    setTimeout(() => (resting = false), REST_MS);
  });
  return () => heard;
}

/** A question that has no input may leave it out. */
type Asking<Name extends CallName> = Input<Name> extends Nothing ? [input?: never] : [input: () => Input<Name>];

/** The host's answer to a question, asked afresh whenever its input or its topic changes. Make it in a component. */
export class Fetched<Name extends CallName> {
  /** The last answer stays until the next has come. */
  value = $state.raw<Output<Name> | null>(null);
  failure = $state.raw<Failure | null>(null);

  constructor(link: () => Link, name: Name, ...[input]: Asking<Name>) {
    const heard = heardOn(link, topicOf(name));
    $effect(() => {
      let wanted = true;
      void this.#ask(link(), name, input?.() ?? {}, heard()).then((output) => {
        if (!wanted) return;
        this.failure = isFailure(output) ? output : null;
        if (!isFailure(output)) this.value = output;
      });
      return () => (wanted = false);
    });
  }

  #ask(link: Link, name: Name, input: object, _again: number): Promise<Output<Name> | Failure> {
    return link.call(name, $state.snapshot(input) as Input<Name>);
  }
}
