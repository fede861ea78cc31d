import { isAus, isJulie } from '../../engine/hand';
import { oddsAtCup } from '../../engine/odds/at-cup';
import { diceShowing } from '../../engine/turn';
import type { GameView } from '../../engine/view';
import type { Text } from '../../text';
import { nameAt, namePayment } from '../../text/payment';
import type { GameScene } from '../keys/prompt';
import { isAskingAboutSixes } from '../keys/turn';

/** One line for the table: what has happened or is at stake, then what is wanted from the player at the cup. */
export interface Story {
  readonly news?: string;
  readonly next?: string;
  readonly odds?: string;
}

function rollOffStory(view: GameView, { board, list }: Text): Story {
  const tied = view.rollOff.flatMap(({ seat }) => nameAt(view, seat) ?? []);
  const rule = tied.length === view.players.length ? board.rollOffLine : board.rollAgain(list(tied));
  return { next: `${rule} ${board.atTheCup(nameAt(view, view.toPlay) ?? '')}` };
}

function wanted(view: GameView, { board, formats, words }: Text): string | undefined {
  const name = nameAt(view, view.toPlay);
  const { needs, mustBeat } = view.standings;
  const format = view.playOff?.format;
  if (!name) return undefined;
  if (format) {
    return `${board.playOffLine(format.format === 'closest' ? board.closestTo(format.number) : formats[format.format])} ${board.atTheCup(name)}`;
  }
  if (isAskingAboutSixes(view)) return board.deciding(name);
  if (view.limit === null) {
    if (view.legal.stand) return board.chooses(name);
    return view.players.some(({ turn }) => turn?.throws) ? board.atTheCup(name) : board.starts(name);
  }
  if (mustBeat) return isAus(mustBeat) ? board.onlyAusStops(name) : board.mustBeat(name, words.exactHand(mustBeat));
  if (!needs) return board.atTheCup(name);
  return isAus(needs) ? board.needsAus(name) : board.needs(name, words.exactHand(needs));
}

function atStake(view: GameView, { story, board, words }: Text): string | undefined {
  const { stakes, best } = view.standings;
  if (view.phase === 'play-off') return undefined;
  if (stakes) return story.stakes(namePayment(view, stakes));
  const leader = view.players[(best ?? 0) - 1];
  return leader?.hand ? board.toBeat(leader.name, words.hand(leader.hand)) : undefined;
}

/** What the last entry calls for the table to hear, if anything. */
function caption(view: GameView, { board }: Text): string | undefined {
  const { command, name } = view.undo ?? {};
  const thrower = view.players.find((player) => player.name === name)?.turn;
  if (command?.type === 'cocked') return name ? board.cocked(name) : undefined;
  if (command?.type === 'turn' && view.redDie !== null) return board.redDie;
  if (command?.type === 'roll-off' && name) return board.rolled(name, command.die);
  const landed = thrower && (command?.type === 'hand' || command?.type === 'throw') ? diceShowing(thrower) : null;
  return landed && name && isJulie(landed) ? board.guardTwos(name) : undefined;
}

function oddsLine(view: GameView, { odds }: Text): string {
  const { offBottom, beatsBest } = oddsAtCup(view) ?? {};
  // Against a single hand the two are one and the same.
  const several = view.players.filter(({ hand }, at) => hand && at + 1 !== view.toPlay).length > 1;
  return [offBottom && odds.offBottom(offBottom), several && beatsBest && odds.beatsBest(beatsBest)]
    .filter(Boolean)
    .join(' · ');
}

export function storyOf({ view, text, venue }: Pick<GameScene, 'view' | 'text' | 'venue'>): Story {
  if (view.phase === 'roll-off') return { news: caption(view, text), ...rollOffStory(view, text) };
  const settled = view.settled && view.lastRound ? text.story.settled(namePayment(view, view.lastRound)) : undefined;
  if (view.phase === 'over') {
    const loser = nameAt(view, view.loser);
    const decided = view.lastRound?.takesLeg && view.lastRound.receiver === view.loser;
    return {
      news: decided ? settled : undefined,
      next: loser ? text.story[view.bought ? 'bought' : 'buys'](loser) : text.story.nobodyLost,
    };
  }
  return {
    news: settled ?? caption(view, text) ?? atStake(view, text),
    next: wanted(view, text),
    odds: venue.preferences.odds ? oddsLine(view, text) : undefined,
  };
}
