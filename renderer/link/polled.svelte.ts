import { isFailure, type Failure } from '../../protocol/failure';

/** The latest good answer to `ask`, which is put again and again for as long as the calling component lives. */
export function polled<Answer extends object>(
  ask: () => Promise<Answer | Failure>,
  everyMs: number,
): { readonly value: Answer | null } {
  let value = $state.raw<Answer | null>(null);
  const look = async (): Promise<void> => {
    const found = await ask();
    if (!isFailure(found)) value = found;
  };
  $effect(() => {
    void look();
    const timer = setInterval(() => void look(), everyMs);
    return () => clearInterval(timer);
  });
  return {
    get value(): Answer | null {
      return value;
    },
  };
}
