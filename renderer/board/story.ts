import type { GameView } from '../../engine/view';
import type { Text } from '../../text';
import { nameAt, namePayment } from '../../text/payment';

/** One line for the table: what has happened or is at stake, then what is wanted from the player at the cup. */
export interface Story {
  readonly news?: string;
  readonly next?: string;
}

function rollOffStory(view: GameView, { board, list }: Text): Story {
  if (view.rollOff.length === view.players.length) return { next: board.rollOffLine };
  return { next: board.rollAgain(list(view.rollOff.flatMap(({ seat }) => nameAt(view, seat) ?? []))) };
}

function wanted(view: GameView, { board, formats, words }: Text): string | undefined {
  const name = nameAt(view, view.toPlay);
  const { needs, mustBeat } = view.standings;
  const format = view.playOff?.format;
  if (format)
    return board.playOffLine(format.format === 'closest' ? board.closestTo(format.number) : formats[format.format]);
  if (!name) return undefined;
  if (view.limit === null) return board.starts(name);
  if (mustBeat) return board.mustBeat(name, words.exactHand(mustBeat));
  return needs ? board.needs(name, words.exactHand(needs)) : board.atTheCup(name);
}

export function storyOf(view: GameView, text: Text): Story {
  if (view.phase === 'roll-off') return rollOffStory(view, text);
  const settled = view.settled && view.lastRound ? text.story.settled(namePayment(view, view.lastRound)) : undefined;
  if (view.phase === 'over') {
    const loser = nameAt(view, view.loser);
    const decided = view.lastRound?.takesLeg && view.lastRound.receiver === view.loser;
    return { news: decided ? settled : undefined, next: loser ? text.story.buys(loser) : text.story.nobodyLost };
  }
  const { stakes } = view.standings;
  const atStake = stakes && view.phase !== 'play-off' ? text.story.stakes(namePayment(view, stakes)) : undefined;
  return { news: settled ?? atStake, next: wanted(view, text) };
}
