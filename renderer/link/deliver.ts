import type { Input } from '../../protocol/calls';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Answer } from '../../protocol/table';
import type { Link } from './link.svelte';

/** `randomUUID` is missing from pages on plain HTTP. */
function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

function caughtUp(link: Link): Promise<void> {
  return new Promise((resolve) => {
    const stop = link.listen(() => {
      stop();
      resolve();
    });
  });
}

/** If the connection drops before the answer, resends the command with the same id, so it counts only once. */
export async function deliver(link: Link, input: Input<'command'>, onLost: () => void): Promise<Answer | Failure> {
  if (link.failure) return link.failure;
  const once = { ...input, command: { ...input.command, id: freshId() } };
  for (;;) {
    const answer = await link.call('command', once);
    if (!isFailure(answer) || answer.code !== 'offline') return answer;
    onLost();
    await caughtUp(link);
  }
}
