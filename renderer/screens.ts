export const load = {
  board: () => import('./board/Board.svelte'),
  walkUp: () => import('./walk-up/WalkUp.svelte'),
  shows: () => import('./shows/ShowPage.svelte'),
  console: () => import('./console/Console.svelte'),
  score: () => import('./phone/ScorePage.svelte'),
  overlay: () => import('./overlay/start'),
  caller: () => import('./board/caller/caller'),
  voice: () => import('./board/caller/voice'),
  camera: () => import('./camera/reader'),
  tray: () => import('./board/BesideTray.svelte'),
  watch: () => import('./phone/WatchPage.svelte'),
};
