import type { Seat } from './command';

/** Something that a command caused. Screens play events once; they draw everything else from the view. */
export type GameEvent =
  | { readonly type: 'hum' }
  | { readonly type: 'cocked' }
  | { readonly type: 'drawn' | 'lifted' | 'aus' | 'julie' | 'mugs-away'; readonly seat: Seat }
  | { readonly type: 'turned'; readonly seat: Seat; readonly sixes: number }
  | { readonly type: 'play-off' | 'final'; readonly seats: readonly Seat[] }
  | { readonly type: 'julie-triple'; readonly seat: Seat }
  | { readonly type: 'paid'; readonly seat: Seat; readonly deckels: number }
  | { readonly type: 'leg' | 'game-over' | 'bought'; readonly seat: Seat }
  | { readonly type: 'penalty'; readonly seat: Seat; readonly reason: string };
