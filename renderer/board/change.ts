import type { ChangeView } from '../../engine/change';
import type { GameView } from '../../engine/view';
import type { Text } from '../../text';
import { nameAt } from '../../text/payment';

function leaving(view: GameView, { name, deckels, legs }: NonNullable<ChangeView['was']>, { story }: Text): string[] {
  if (nameAt(view, view.loser) === name) return [story.leftFinal(name)];
  if (view.phase === 'over') return [story.left(name, 0)];
  return [story.left(name, deckels), ...(legs > 0 ? [story.firstLegAgain] : [])];
}

export function changeLines(view: GameView, text: Text): string[] {
  if (!view.change) return [];
  const { command, name, was, round } = view.change;
  const { story } = text;
  switch (command.type) {
    case 'leave':
      return was ? leaving(view, was, text) : [];
    case 'join':
      return [story.joins(name ?? '')];
    case 'rename':
      return [story.renamed(was?.name ?? '', command.name)];
    case 'move':
      return [story.moved(name ?? '', command.to)];
    case 'correct':
      return [story.corrected(round ?? 0)];
    default:
      return [command.type === 'adjust' && command.missed ? story.caughtUp : story.adjusted];
  }
}
