import type { GameView, PlayerView, TableView } from './view';

/** A short summary of a game, for the wall that shows many tables. */
export interface Glance extends Pick<
  GameView,
  'rev' | 'rules' | 'phase' | 'stage' | 'round' | 'bank' | 'toPlay' | 'loser' | 'depth'
> {
  readonly players: readonly Pick<PlayerView, 'name' | 'deckels' | 'legs' | 'playing'>[];
  /** Roughly how far it has got, from 0 to 1. */
  readonly progress: number;
}

function progressOf({ phase, stage, bank, players, switches }: GameView): number {
  if (phase === 'over') return 1;
  const stages = switches.legs === 1 ? 1 : 3;
  const behind = stage === 'final' ? 2 : stage - 1;
  // A stage is half over when the bank is empty, and over when one pile has it all.
  const largest = Math.max(...players.map(({ deckels }) => deckels));
  const within = (switches.deckels - bank + largest) / (2 * switches.deckels);
  return Math.round((100 * (behind + within)) / stages) / 100;
}

export function glanceAt(view: TableView): Glance | null {
  if (view.phase === 'idle') return null;
  const { rev, rules, phase, stage, round, bank, toPlay, loser, depth } = view;
  const players = view.players.map(({ name, deckels, legs, playing }) => ({ name, deckels, legs, playing }));
  return { rev, rules, phase, stage, round, bank, toPlay, loser, depth, players, progress: progressOf(view) };
}
