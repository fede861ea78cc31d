import { untrack } from 'svelte';
import type { Nothing, Topic } from '../../protocol/call';
import type { CallName, FetchedName, Input, Output } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Link } from './link.svelte';
import { atThePc } from './scene';

/** Limits refetching: hundreds may be watching, and a large tournament's view changes after every game. */
const THROTTLE_MS = 3000;

/** Tracks a topic's change counter. On devices other than the PC, updates are throttled to one per `THROTTLE_MS`. */
function throttledChanges(link: () => Link, topic: Topic): () => number {
  let heard = $state(untrack(() => link().changes[topic]));
  let resting = $state(false);
  $effect(() => {
    const { changes, role } = link();
    if (resting || changes[topic] === heard) return;
    heard = changes[topic];
    if (atThePc({ role: role.kind })) return;
    resting = true;
    setTimeout(() => (resting = false), THROTTLE_MS);
  });
  return () => heard;
}

type Asking<Name extends CallName> = Input<Name> extends Nothing ? [input?: never] : [input: () => Input<Name>];

/** A call's result, refetched whenever its input or topic changes. Must be created in a component. */
export class Fetched<Name extends FetchedName> {
  /** Keeps the previous result until the next one arrives. */
  value = $state.raw<Output<Name> | null>(null);
  failure = $state.raw<Failure | null>(null);

  constructor(link: () => Link, name: Name, ...[input]: Asking<Name>) {
    const heard = throttledChanges(link, untrack(link).topics[name] ?? 'records');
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
