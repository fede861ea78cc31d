import { untrack } from 'svelte';
import { isFailure } from '../../protocol/failure';
import type { Pad } from './pad.svelte';

/** Closes the pad's pairing code once it is used or out of date, or play goes on elsewhere. Call it in a component. */
export function closeEndedCode(padOf: () => Pad): void {
  const shown = $derived.by(() => {
    const { scene, dialogs } = padOf();
    return scene !== null && dialogs.at(-1)?.(scene).sheet?.kind === 'phone';
  });

  $effect(() => {
    if (!shown) return undefined;
    const pad = padOf();
    const { link } = pad;
    const [table, rev] = untrack(() => [link.table, link.known?.view.rev] as const);
    const close = (): void => pad.act({ back: 'all' });

    let wanted = true;
    const check = async (changes: number): Promise<void> => {
      const now = await link.call('shownCode', { table });
      if (wanted && changes === link.changes.sharing && !isFailure(now) && !now.invitation) close();
    };
    $effect(() => void check(link.changes.sharing));
    const stop = link.listen((change) => change.table.rev !== rev && close());
    return () => {
      wanted = false;
      stop();
    };
  });
}
