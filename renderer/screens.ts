export const load = {
  board: () => import('./board/Board.svelte'),
  walkUp: () => import('./walk-up/WalkUp.svelte'),
  shows: () => import('./shows/ShowPage.svelte'),
  console: () => import('./console/Console.svelte'),
  score: () => import('./phone/ScorePage.svelte'),
  overlay: () => import('./overlay/start'),
  caller: () => import('./board/caller/caller'),
  voice: () => import('./board/caller/voice'),
  watch: () => import('./phone/WatchPage.svelte'),
};
