// Reads `view.legal` as a screen must: from the view alone, with nothing imported from the engine.
import { CLASSES, costOf, ladderWith, spoken } from './ladder';

const among = (keeps, keep) => keeps.some((each) => spoken(each) === spoken(keep));
const isSeat = (seat, { players }) => seat <= players.length;

function mayStopOn(hand, beat, { switches }) {
  // The bounds don't say which hands were built.
  if (beat && switches.built !== 'counts') return UNKNOWN;
  const ladder = ladderWith(switches.specials, switches.tripleOverMax2);
  return beat === null || hand === '111' || ladder.indexOf(hand) < ladder.indexOf(spoken(beat));
}

function resultFits({ loser, winner, dice, julieTriple, built }, { seats, winnerAbove }, { switches }) {
  if (built && switches.built === 'bare') return UNKNOWN;
  const best = spoken(dice);
  const isTriple = CLASSES.triple.includes(best) && !switches.specials.some((each) => spoken(each.dice) === best);
  if (!seats.includes(loser) || (julieTriple && !(switches.julieTriple > 0 && isTriple))) return false;
  if (winner !== undefined) return winner !== loser && seats.includes(winner);
  return winnerAbove === null || (julieTriple ? switches.julieTriple : costOf(best, switches.specials)) <= winnerAbove;
}

/** For a command that only the rules can judge. */
export const UNKNOWN = 'unknown';

const isFree = (name, players) => players.every((player) => player.name.toLowerCase() !== name.toLowerCase());

const FITS = {
  starter: ({ seat }, _, view) => isSeat(seat, view),
  hand: ({ dice, throws }, { limit, beat }, view) =>
    limit === null || (throws ?? limit) === limit || (throws < limit && mayStopOn(spoken(dice), beat, view)),
  throw: ({ dice, keep, back }, bounds) => {
    if (back?.length) return bounds.back ? UNKNOWN : false;
    const kept = keep ?? Array(Math.max(0, bounds.dice - dice.length)).fill(1);
    return among(bounds.keeps, kept) && dice.length + kept.length === bounds.dice;
  },
  cover: ({ keep, back, throws }, { keeps, limit }, { players, toPlay }) =>
    back?.length
      ? UNKNOWN
      : among(keeps, keep ?? players[toPlay - 1].turn.thrown.filter((face) => face === 1)) &&
        (throws === undefined || (limit !== null && throws <= limit)),
  result: resultFits,
  'took-deckels': ({ seat, deckels, winner }, { seats, winnerAbove }) =>
    seats.includes(seat) && (winner ? winner !== seat && seats.includes(winner) : deckels <= (winnerAbove ?? Infinity)),
  foul: ({ seat }, { seats }) => seats.includes(seat),
  'took-leg': ({ seat }, { seats }) => seats.includes(seat),
  'lost-game': ({ seat }, { seats }) => seats.includes(seat),
  'play-off': ({ format }, { formats }) => formats.includes(format),
  join: ({ name, seat = 1 }, _, { players }) => seat <= players.length + 1 && isFree(name, players),
  leave: ({ seat }, _, view) => isSeat(seat, view),
  rename: ({ seat, name }, _, view) => isSeat(seat, view) && isFree(name, view.players.toSpliced(seat - 1, 1)),
  move: ({ seat, to }, _, view) => isSeat(seat, view) && isSeat(to, view),
  'danger-mouse': ({ seat }, _, view) => seat === null || isSeat(seat, view),
  adjust: ({ deckels, legs, starter }, _, { phase, players }) => {
    if (deckels || legs) return UNKNOWN;
    return starter === undefined ? phase !== 'roll-off' : (players[starter - 1]?.playing ?? false);
  },
  penalty: ({ seat, reason }, { seats, reasons }) => seats.includes(seat) && reasons.includes(reason),
  served: ({ seat, reason }, { seats }, { players }) => seats.includes(seat) && players[seat - 1].owes.includes(reason),
};

export function isListed(view, command) {
  if (command.type === 'correct') return UNKNOWN;
  const bounds = view.legal[command.type];
  return bounds !== undefined && (FITS[command.type]?.(command, bounds, view) ?? true);
}
