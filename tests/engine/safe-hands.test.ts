import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviceAtCup } from '../../engine/advice';
import { currentTurn } from '../../engine/cup';
import { CLASSES, ladderWith, spoken } from './ladder';
import { crowd, faces, idle, play, refused, view } from './notation';
import { getsAway, unfinished } from './played-out';
import { chanceFrom, randomNewGame } from './random-commands';

const HANDS = ['111', '611', '666', '666', '555', '555', '664', '661', '641', '322', '221', '221', '221'];

function randomStep({ pick, oneIn, between }) {
  if (oneIn(3))
    return pick(['stand', 'turn', 'cover', 'cover in 3', 'throw 66', 'keep 2 throw 66', 'throw 21', 'throw 6']);
  return oneIn(4)
    ? `throw ${pick(HANDS)}`
    : `${pick(HANDS)}${oneIn(3) ? ` in ${between(1, 3)}` : ''}${oneIn(3) ? ' built' : ''}`;
}

/** Each position of one random round in which the board gives advice, and few enough endings remain to try them all. */
function positionsOf(seed) {
  const chance = chanceFrom(seed);
  const start = randomNewGame(chance);
  const players = crowd(chance.pick([2, 3, 3, 4, 6]));
  const house = { ...start.house, maxPlayers: 12, ...(chance.oneIn(2) && { julieTriple: 8 }) };
  let table = play(idle, { ...start, players, house }, `${chance.between(1, players.length)} starts`);
  const positions = [];
  while (!view(table).lastRound && view(table).phase !== 'play-off') {
    const step = randomStep(chance);
    if (refused(table, step)) continue;
    table = play(table, step);
    if (adviceAtCup(view(table)) && unfinished(table.timeline.latest.game).length <= 2) positions.push(table);
  }
  return positions;
}

function check(table, met) {
  const { game } = table.timeline.latest;
  const { standings, switches, phase, limit } = view(table);
  const own = currentTurn(game);
  const most = phase === 'opening' ? own.throws : limit;
  const ladder = ladderWith(switches.specials, switches.tripleOverMax2);
  const downTo = (dice) => (dice ? ladder.slice(0, ladder.indexOf(spoken(dice)) + 1) : []);
  const safe = (hand, lateTurn, throws = most, built = false) =>
    getsAway(game, faces(hand), throws, { lateTurn, built });

  // With two hands still to come, the endings are too many to try for each bare number.
  const crowded = unfinished(game).length > 1;
  const worthTrying = (hand, at, all) => !crowded || at === all.length - 1 || HANDS.includes(hand);

  const needed = downTo(standings.needs);
  expect(needed.filter(worthTrying).filter((hand) => !safe(hand, true))).toEqual([]);
  if (needed.length < ladder.length) expect(safe(ladder[needed.length], true), 'one less than it needs').toBe(false);

  const advice = adviceAtCup(view(table));
  const { from, butTriple, orJulie, sooner, showing, lateTurn } = advice;
  const isTriple = (hand) =>
    CLASSES.triple.includes(hand) && switches.specials.every(({ dice }) => spoken(dice) !== hand);
  const named = [
    ...downTo(from)
      .filter(worthTrying)
      .filter((hand) => !butTriple || !isTriple(hand)),
    ...(orJulie ? ['221'] : []),
  ];
  // Where dice are showing, the sentence speaks of those alone.
  const promised = showing
    ? [[spoken(showing), own.throws, own.built ?? own.kept.length > 0]]
    : [...named.map((hand) => [hand, most]), ...(sooner ? [[spoken(sooner.dice), sooner.throws]] : [])];
  expect(promised.filter(([hand, ...how]) => !safe(hand, !lateTurn, ...how))).toEqual([]);
  for (const [name, value] of Object.entries(advice)) if (value) met.add(name);
}

test('under any house rules, every hand that the board calls safe is safe however the round is played out', () => {
  const met = new Set();
  const rounds = fc.property(fc.integer(), (seed) => positionsOf(seed).forEach((table) => check(table, met)));
  fc.assert(rounds, { seed: 221, numRuns: 60 });
  expect([...met]).toEqual(
    expect.arrayContaining(['showing', 'butTriple', 'orJulie', 'sooner', 'lateTurn', 'open', 'covered']),
  );
});
