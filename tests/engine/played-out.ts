import { currentTurn, turnsOf } from '../../engine/cup';
import { diceInCup } from '../../engine/keeping';
import { play } from '../../engine/play';
import { CLASSES } from './ladder';
import { faces } from './notation';

// What the advice and the odds are checked against: the rest of the round is played on `play` itself, in every telling way.

const withOneMore = (throws) => throws.flatMap((rest) => [1, 2, 3, 4, 5, 6].map((die) => [...rest, die]));
export const THROWS = [1, 2, 3].reduce((fewer) => [...fewer, withOneMore(fewer.at(-1))], [[[]]]);

/** Every triple, the Julie, and one hand of each other class. */
const TELLING = ['111', '211', ...CLASSES.triple, '654', '665', '221'].map(faces);

export function accepted(game, command) {
  const played = play(game, command);
  return 'code' in played ? [] : [played.game];
}

function movesOf(game, own, lateTurn) {
  const turn = currentTurn(game);
  if (turn.state === 'stood' || turn.state === 'showing')
    return [{ type: 'stand' }, ...(lateTurn ? [{ type: 'turn' }] : [])];
  if (turn.state === 'turned')
    return THROWS[diceInCup(turn, [])].filter(([a, b = a]) => a >= b).map((dice) => ({ type: 'throw', dice }));
  const hands = [own, ...TELLING].map((dice) => ({ type: 'hand', dice }));
  if (turn.state === 'covered') return hands;
  // Fewer throws are never worse for him, so he takes more only where `mustBeat` makes him.
  const quickest = (hand) => (accepted(game, { ...hand, throws: 1 }).length > 0 ? { ...hand, throws: 1 } : hand);
  return [...hands.map(quickest), ...(game.switches.mustBeat ? [{ type: 'cover', throws: 1 }] : [])];
}

/** Whether the player at the cup, having finished on these dice, gets away in every ending of the round. */
export function getsAway(start, dice, throws, { lateTurn, built }) {
  const { key } = currentTurn(start);

  function always(game) {
    if (game.roundsPlayed > start.roundsPlayed) return game.lastRound.receiver !== key;
    // A play-off that can't be skipped may go against anyone.
    if (game.now.phase === 'play-off') return accepted(game, { type: 'play-off', format: 'skip' }).some(always);
    return movesOf(game, dice, lateTurn).every((move) => accepted(game, move).every(always));
  }

  // How he came by the hand is not in question, so `mustBeat` binds only the others.
  const free = { ...start, switches: { ...start.switches, mustBeat: false } };
  return always({ ...play(free, { type: 'hand', dice, throws, built }).game, switches: start.switches });
}

/** The others whose hands are not final. */
export const unfinished = (game) => turnsOf(game).filter((turn) => turn !== currentTurn(game) && turn.state !== 'done');
