import { adviceAtCup, type Advice } from '../../engine/advice';
import { seatsInDanger } from '../../engine/danger';
import { isAus, isJulie } from '../../engine/hand';
import { oddsAtCup } from '../../engine/odds/at-cup';
import { diceShowing } from '../../engine/turn';
import type { Depth } from '../../engine/types';
import type { GameView } from '../../engine/view';
import type { Text } from '../../text';
import { nameAt, namePayment } from '../../text/payment';
import { isAskingAboutSixes } from '../keys/turn';
import type { Overruling } from '../link/overruled';
import type { GameScene } from '../link/scene';
import { changeLines } from './change';
import { twosGetSnatched } from './twos';

/** One line for the table: what has happened or is at stake, then what is wanted from the player at the cup. */
export interface Commentary {
  readonly news?: string;
  readonly next?: string;
  readonly odds?: string;
}

const together = (...parts: (string | false | null | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(' ') || undefined;

function rollOffRule(view: GameView, { board, list }: Text): string {
  const tied = view.rollOff.flatMap(({ seat }) => nameAt(view, seat) ?? []);
  if (view.tiedOn === null) return board.rollOffLine;
  return tied.length === view.players.length
    ? board.allRollAgain(view.tiedOn)
    : board.rollAgain(list(tied), view.tiedOn);
}

function wanted(view: GameView, advice: Advice | null, { board, formats, words }: Text): string | undefined {
  const name = nameAt(view, view.toPlay);
  const { mustBeat } = view.standings;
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
  if (mustBeat && !view.legal.stand)
    return isAus(mustBeat) ? board.onlyAusStops(name) : board.mustBeat(name, words.exactHand(mustBeat));
  return advice ? board.advice(name, advice, nameAt(view, advice.lateTurn?.seat ?? null) ?? '') : board.atTheCup(name);
}

function atStake(view: GameView, { story, board, words }: Text): string | undefined {
  const { stakes, best } = view.standings;
  if (view.phase === 'play-off') return undefined;
  if (stakes) return story.stakes(namePayment(view, stakes));
  const leader = view.players[(best ?? 0) - 1];
  if (leader?.hand) return board.toBeat(leader.name, words.hand(leader.hand, leader.built));
  return view.players.some(({ hand }) => hand) ? story.playOffAtStake : undefined;
}

/** An announcement about the last entry, if it needs one. */
function caption(view: GameView, { board, list, story }: Text): string | undefined {
  const { command, name } = view.undo ?? {};
  if (command?.type === 'cocked') return name ? board.cocked(name) : undefined;
  if (command?.type === 'pass') return name ? story.passes(name) : undefined;
  if (command?.type === 'turn' && view.redDie !== null) return board.redDie;
  if (command?.type === 'roll-off' && name) return board.rolled(name, command.die);
  if (!name || (command?.type !== 'hand' && command?.type !== 'throw')) return undefined;
  if (view.playOff?.format) {
    const { tied } = view.playOff;
    return tied.some(({ dice }) => dice)
      ? undefined
      : board.throwAgain(list(tied.flatMap(({ seat }) => nameAt(view, seat) ?? [])));
  }
  const thrower = view.players.find((player) => player.name === name)?.turn;
  const landed = thrower && diceShowing(thrower);
  return landed && isJulie(landed, view.switches.specials) && twosGetSnatched(view) ? board.guardTwos(name) : undefined;
}

function fouls(view: GameView, { story, list }: Text): string | undefined {
  const { waiting = [], paid = [] } = view.fouls ?? {};
  const names = [...new Set(waiting)].flatMap((seat) => nameAt(view, seat) ?? []);
  return together(
    ...paid.slice(-2).map(({ seat, deckels }) => story.foulPaid(nameAt(view, seat) ?? '', deckels)),
    names.length > 0 && story.foulWaits(list(names)),
  );
}

/** Describes the round that just ended, unless a later change was made to something other than that round. */
function justSettled(view: GameView, text: Text): string | undefined {
  const { settled, lastRound, change } = view;
  const told =
    settled && lastRound && !(change && change.round !== lastRound.number) && view.undo?.command.type !== 'foul';
  return together(told && text.story.settled(namePayment(view, lastRound)), fouls(view, text));
}

function oddsLine(view: GameView, advice: Advice, { odds }: Text): string {
  const { safe, beatsBest } = oddsAtCup(view) ?? {};
  const howSafe = advice.lateTurn ? odds.safeForNow : advice.open ? odds.safeForSure : odds.safe;
  // With only one other hand, the odds of beating the best add little.
  const several = view.players.filter(({ hand }, at) => hand && at + 1 !== view.toPlay).length > 1;
  return [safe && howSafe(safe), several && beatsBest && odds.beatsBest(beatsBest)].filter(Boolean).join(' · ');
}

function endingStory(view: GameView, text: Text): Commentary {
  const { story } = text;
  const changes = changeLines(view, text);
  const loser = view.players[(view.loser ?? 0) - 1];
  if (view.loserName === null) return { news: together(...changes), next: story.nobodyLost };
  if (!loser) {
    const justLeft = view.change?.command.type === 'leave' && view.change.name === view.loserName;
    return { news: justLeft ? undefined : together(...changes), next: story.loserLeft(view.loserName) };
  }
  // A finalist can also lose by leaving, in which case the last round did not decide the game.
  const decided = view.lastRound?.takesLeg && view.lastRound.stage === view.stage;
  // With no hand to tell of, "loses the final" would only repeat what follows.
  const bare = view.lastRound?.rule === 'game' || (view.lastRound?.rule === 'leg' && view.stage === 'final');
  return {
    news: together(
      ...changes,
      decided ? !bare && justSettled(view, text) : fouls(view, text),
      !view.change && loser.legs > 1 && story.bothLegs,
    ),
    next: view.practice ? `${text.practice.loses(loser.name)}.` : story[view.bought ? 'bought' : 'buys'](loser.name),
  };
}

/** Who holds a leg, and what the next one would mean. */
function legsStory(view: GameView, text: Text): Commentary {
  const { board } = text;
  const [first, second] = view.players.filter(({ legs }) => legs > 0).map(({ name }) => name);
  const changes = changeLines(view, text);
  if (!first) return { news: together(...changes), next: board.noLegYet(view.switches.legs) };
  if (second) return { news: together(...changes, justSettled(view, text)), next: board.finalists(first, second) };
  return {
    news: together(...changes, justSettled(view, text) ?? board.legHolder(first)),
    next: board.nextLeg(first),
  };
}

function roundsStory(view: GameView, text: Text): Commentary {
  const { board, list } = text;
  const [starter, inDanger] = [nameAt(view, view.starter), seatsInDanger(view).flatMap((at) => nameAt(view, at) ?? [])];
  // With very few deckels everyone is in danger, which is no news.
  const warning = inDanger.length > 0 && inDanger.length <= 2 && board.nearLeg(list(inDanger), inDanger.length);
  return {
    news: together(...changeLines(view, text), justSettled(view, text)),
    next: warning || (starter ? board.toStart(starter) : `${board.newGame(view.bank)} ${board.rollOffLine}`),
  };
}

export function storyOf(
  { view, text, venue }: Pick<GameScene, 'view' | 'text' | 'venue'>,
  overruled?: Overruling,
  depth: Depth = view.depth,
): Commentary {
  if (overruled) return text.story.overruled[overruled];
  if (view.phase === 'over') return endingStory(view, text);
  if (depth !== 'dice') return (depth === 'legs' ? legsStory : roundsStory)(view, text);
  const happened = together(...changeLines(view, text), view.restarted && text.story.restarted, caption(view, text));
  if (view.phase === 'roll-off')
    return {
      news: happened,
      next: together(rollOffRule(view, text), text.board.atTheCup(nameAt(view, view.toPlay) ?? '')),
    };
  const advice = adviceAtCup(view);
  return {
    news: together(happened, view.undo?.command.type !== 'cocked' && justSettled(view, text), atStake(view, text)),
    next: wanted(view, advice, text),
    odds: advice && venue.preferences.odds ? oddsLine(view, advice, text) : undefined,
  };
}
