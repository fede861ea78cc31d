import type { TonightRow } from '../../engine/records/tonight';
import { Fetched } from '../link/fetched.svelte';
import type { Link } from '../link/link.svelte';

/** The first call makes the host read its history, which must not hold up the first picture. */
const AFTER_START_MS = 800;
const NOBODY: readonly TonightRow[] = [];

/** Tonight's losses and debts, for as long as they are `wanted`. Must be called in a component. */
export function watchNight(link: () => Link, wanted: () => boolean): () => readonly TonightRow[] {
  let started = $state(false);
  let fetched = $state.raw<Fetched<'tonight'> | null>(null);
  const fetching = $derived(started && wanted());
  $effect(() => {
    const timer = setTimeout(() => (started = true), AFTER_START_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    fetched = fetching ? new Fetched(link, 'tonight') : null;
  });
  return () => fetched?.value?.rows ?? NOBODY;
}
