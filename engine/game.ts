import type { Game, GameEvent, Played, Refusal } from './types';

export function withoutEvents(game: Game): Played {
  return { game, events: [] };
}

export function after(events: readonly GameEvent[], played: Played): Played {
  return { game: played.game, events: [...events, ...played.events] };
}

export function wrongPhase(game: Game | null): Refusal {
  return { code: 'wrong-phase', phase: game?.now.phase ?? 'idle' };
}
