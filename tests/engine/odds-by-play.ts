import { currentTurn, turnsOf } from '../../engine/cup';
import { isAus } from '../../engine/hand';
import { allowedKeeps, diceInCup } from '../../engine/keeping';
import { play } from '../../engine/play';
import { rank } from '../../engine/ranking';

// The slow search that the odds are checked against: it tries every command on `play` itself.

const withOneMore = (throws) => throws.flatMap((rest) => [1, 2, 3, 4, 5, 6].map((die) => [...rest, die]));
const THROWS = [1, 2, 3].reduce((fewer) => [...fewer, withOneMore(fewer.at(-1))], [[[]]]);

const mean = (values) => values.reduce((a, b) => a + b) / values.length;

function accepted(game, command) {
  const played = play(game, command);
  return 'code' in played ? [] : [played.game];
}

/** Whether `key` has finished above `rival`; null while either may still change. */
function verdict(start, game, key, rival) {
  const settled = game.roundsPlayed > start.roundsPlayed;
  if (!settled && turnsOf(game).find((turn) => turn.key === key).state !== 'done') return null;
  const hands = settled ? game.lastRound.hands : rank(turnsOf(game), game.switches);
  const pair = hands.filter((hand) => hand.key === key || hand.key === rival);
  const playedOff = game.switches.playOff && pair.every(({ dice }) => isAus(dice));
  return !playedOff && pair[0].key === key;
}

/** Gets the others out of the way, so that a covered cup is reached in the opening. Open hands stay as they are. */
function othersPlay(game) {
  const command = currentTurn(game).state === 'stood' ? { type: 'stand' } : { type: 'hand', dice: [2, 2, 1] };
  return play(game, command).game;
}

function chanceAgainst(start, key, rival) {
  const known = new Map();

  function chance(game) {
    const won = verdict(start, game, key, rival);
    if (won !== null) return Number(won);
    const turn = currentTurn(game);
    if (turn.key !== key) return chance(othersPlay(game));

    const keeps = allowedKeeps(turn, game.switches);
    const choices = [{ type: 'stand' }, { type: 'turn' }, ...keeps.map((keep) => ({ type: 'cover', keep }))];
    return Math.max(
      ...choices.flatMap((command) => accepted(game, command)).map(chance),
      ...keeps.map((keep) => throwing(game, turn, keep)),
    );
  }

  function throwing(game, turn, keep) {
    const commands = THROWS[diceInCup(turn, keep)].map((dice) => ({ type: 'throw', dice, keep }));
    if (accepted(game, commands[0]).length === 0) return 0;
    const position = [game.now.phase, turn.throws, [...turn.kept, ...keep].sort()].join(' ');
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
    offBottom: chanceAgainst(game, key, rivals.at(-1).key),
    beatsBest: chanceAgainst(game, key, rivals[0].key),
  };
}
