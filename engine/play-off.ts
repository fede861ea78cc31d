import { tiedPlayers, turnsOf } from './cup';
import { isThree, sum, toHand } from './dice';
import { after, withoutEvents, wrongPhase } from './game';
import { isAus, strength } from './hand';
import { humFor } from './hum';
import { itemAt } from './list';
import { settleHands } from './payment';
import { seatOf } from './players';
import { rank } from './ranking';
import { finalHand } from './turn';
import type { CommandOf, Dice, Game, Key, Played, PlayOff, PlayOffFormat, Refusal, Shown } from './types';

function ausThrowers(game: Game): Key[] {
  return turnsOf(game).flatMap((turn) => {
    const hand = finalHand(turn);
    return hand && isAus(hand) ? [turn.key] : [];
  });
}

function withPlayOff(game: Game, playOff: PlayOff): Game {
  return { ...game, now: { phase: 'play-off', turns: turnsOf(game), playOff } };
}

export function startPlayOff(game: Game): Played | null {
  const tied = ausThrowers(game);
  if (!game.switches.playOff || tied.length < 2) return null;
  return {
    game: withPlayOff(game, { format: null, places: [tied], thrown: [] }),
    events: [{ type: 'play-off', seats: tied.map((key) => seatOf(game, key)) }],
  };
}

/** If someone has a hand below Aus, the order of the Aus hands can't change who takes the leg. */
export function maySkip(game: Game): boolean {
  return ausThrowers(game).length < turnsOf(game).length;
}

export function chooseFormat(game: Game, { type: _, ...choice }: CommandOf<'play-off'>): Played | Refusal {
  if (game.now.phase !== 'play-off') return wrongPhase(game);
  const { turns, playOff } = game.now;
  if (choice.format === 'skip') {
    return maySkip(game) ? settleHands(game, rank(turns, game.switches)) : { code: 'cannot-skip' };
  }
  return playOff.format ? { code: 'format-chosen' } : withoutEvents(withPlayOff(game, { ...playOff, format: choice }));
}

function score(game: Game, format: PlayOffFormat, dice: Dice): number {
  switch (format.format) {
    case 'generals':
      return strength({ dice }, game.switches);
    case 'dots':
      return sum(dice);
    case 'closest':
      return -Math.abs(sum(dice) - format.number);
  }
}

function separate(tied: readonly Key[], scores: readonly number[]): Key[][] {
  const bestFirst = [...new Set(scores)].sort((a, b) => b - a);
  return bestFirst.map((level) => tied.filter((_, at) => itemAt(scores, at) === level));
}

function record(game: Game, playOff: PlayOff, format: PlayOffFormat, dice: Dice): Played {
  const tied = tiedPlayers(playOff);
  const thrown = [...playOff.thrown, dice];
  if (thrown.length < tied.length) return withoutEvents(withPlayOff(game, { ...playOff, thrown }));

  const scores = thrown.map((each) => score(game, format, each));
  const places = playOff.places.flatMap((place) => (place === tied ? separate(tied, scores) : [place]));
  if (places.some((place) => place.length > 1)) return withoutEvents(withPlayOff(game, { format, places, thrown: [] }));

  const order = places.flat();
  const placeOf = (key: Key): number => (order.includes(key) ? order.indexOf(key) : order.length);
  const hands = rank(turnsOf(game), game.switches).sort((a, b) => placeOf(a.key) - placeOf(b.key));
  const decider = (key: Key): Pick<Shown, 'playOff'> =>
    tied.includes(key) ? { playOff: thrown[tied.indexOf(key)] } : {};
  return settleHands(
    game,
    hands.map((hand) => ({ ...hand, ...decider(hand.key) })),
    format,
  );
}

export function throwInPlayOff(game: Game, playOff: PlayOff, move: CommandOf<'hand' | 'throw'>): Played | Refusal {
  if (!playOff.format) return { code: 'format-needed' };
  if (move.type === 'throw' && move.keep?.length) return { code: 'cannot-keep', why: 'nothing-showing' };
  if (!isThree(move.dice)) return { code: 'wrong-dice-count', expected: 3 };
  return after(humFor(game, move.dice), record(game, playOff, playOff.format, toHand(move.dice)));
}
