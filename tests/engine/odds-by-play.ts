import { currentTurn, turnsOf } from '../../engine/cup';
import { isAus } from '../../engine/hand';
import { allowedBacks, allowedKeeps, diceInCup, setAside } from '../../engine/keeping';
import { play } from '../../engine/play';
import { rank } from '../../engine/ranking';
import { accepted, getsAway, THROWS } from './played-out';

// The slow search that the odds are checked against: it tries every command on `play` itself.

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** The finished hands, best first, once `key` has one; null until then. */
function handsOnceDone(start, game, key) {
  if (game.roundsPlayed > start.roundsPlayed) return game.lastRound.hands;
  return turnsOf(game).find((turn) => turn.key === key).state === 'done' ? rank(turnsOf(game), game.switches) : null;
}

function above(start, key, rival) {
  return (hands) => {
    const pair = hands.filter((hand) => hand.key === key || hand.key === rival);
    const playedOff = start.switches.playOff && pair.every(({ dice }) => isAus(dice));
    return !playedOff && pair[0].key === key;
  };
}

function safe(start, key) {
  const known = new Map();
  return (hands) => {
    const { dice, throws, built } = hands.find((hand) => hand.key === key);
    const hand = `${dice} in ${throws} ${built}`;
    if (!known.has(hand)) known.set(hand, getsAway(start, dice, throws, { lateTurn: false, built }));
    return known.get(hand);
  };
}

/** Gets the others out of the way, so that a covered cup is reached in the opening. Open hands stay as they are. */
function othersPlay(game) {
  const command = currentTurn(game).state === 'stood' ? { type: 'stand' } : { type: 'hand', dice: [2, 2, 1] };
  return play(game, command).game;
}

function chanceOf(start, key, wins) {
  const known = new Map();

  function chance(game) {
    const hands = handsOnceDone(start, game, key);
    if (hands) return Number(wins(hands));
    const turn = currentTurn(game);
    if (turn.key !== key) return chance(othersPlay(game));

    const keeps = allowedBacks(turn, game.switches).flatMap((back) =>
      allowedKeeps(turn, game.switches, back).map((keep) => ({ keep, back })),
    );
    const choices = [{ type: 'stand' }, { type: 'turn' }, ...keeps.map((keep) => ({ type: 'cover', ...keep }))];
    return Math.max(
      ...choices.flatMap((command) => accepted(game, command)).map(chance),
      ...keeps.map((keep) => throwing(game, turn, keep)),
    );
  }

  function throwing(game, turn, { keep, back }) {
    const commands = THROWS[diceInCup(turn, keep, back)].map((dice) => ({ type: 'throw', dice, keep, back }));
    if (accepted(game, commands[0]).length === 0) return 0;
    const position = [game.now.phase, turn.throws, setAside(turn, keep, back).sort()].join(' ');
    if (!known.has(position)) known.set(position, mean(commands.map((command) => chance(play(game, command).game))));
    return known.get(position);
  }

  return chance(start);
}

/** What `oddsAtCup` should say, as two numbers. Some other hand must lie open. */
export function oddsByPlay({ timeline }) {
  const { game } = timeline.latest;
  const { key } = currentTurn(game);
  const rivals = rank(turnsOf(game), game.switches).filter((hand) => hand.key !== key);
  return {
    safe: chanceOf(game, key, safe(game, key)),
    beatsBest: chanceOf(game, key, above(game, key, rivals[0].key)),
  };
}
