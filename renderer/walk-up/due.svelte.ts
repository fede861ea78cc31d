import { heatOf, isPractice, type Scene } from '../link/scene';
import type { Screen } from '../screen.svelte';
import { visitorsGame } from './visitors-game';

/** Nobody is taken to have left before this long. */
export const QUIET_MS = 60_000;

/** Whether strangers may play here: no tournament has the table, and no real game is running on it. */
function isOpen(scene: Scene | null): scene is Scene {
  if (scene?.venue.preferences.walkUp !== scene?.table || !scene || heatOf(scene)) return false;
  return scene.view.phase === 'idle' || scene.view.phase === 'over' || isPractice(scene.view);
}

/**
 * Whether the board should give way to walk-up play. A real game's result, or a regular's practice, first stays up until the screen is quiet,
 * and a kiosk's console then gives way too. Must be called in a component.
 */
export function watchWalkUp(screen: () => Screen, scene: () => Scene | null): () => boolean {
  let quiet = $state(true);
  const open = $derived(isOpen(scene()));
  const view = $derived(scene()?.view);
  const wanted = $derived(scene() !== null && scene()?.venue.preferences.walkUp === scene()?.table);
  const due = $derived(open && view !== undefined && (quiet || view.phase === 'idle' || visitorsGame(view) !== null));
  const kiosk = $derived(scene()?.venue.kiosk.on === true);
  let loaded = false;

  $effect(() => {
    if (!view) return undefined;
    const atStart = !loaded;
    loaded = true;
    if (!wanted) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stir = (): void => {
      quiet = false;
      clearTimeout(timer);
      timer = setTimeout(() => (quiet = true), QUIET_MS);
    };
    // A visitor's keys must not bring the old result back.
    const onInput = (): void => (due && screen().page === 'board' ? undefined : stir());
    if (!atStart) stir();
    for (const input of ['keydown', 'pointerdown']) addEventListener(input, onInput, true);
    return () => {
      clearTimeout(timer);
      for (const input of ['keydown', 'pointerdown']) removeEventListener(input, onInput, true);
    };
  });

  // Turning the kiosk on hands the screen over at once.
  $effect(() => {
    if (kiosk) quiet = true;
  });

  $effect(() => {
    const { link, page } = screen();
    if (!open || !quiet || page !== 'console' || !kiosk) return;
    screen().page = 'board';
    void link.call('lock', {});
  });

  return () => due;
}
