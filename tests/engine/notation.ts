import { advance, UNUSED } from '../../engine/timeline';
import { viewOf } from '../../engine/view';

export const faces = (digits) => (digits === 'none' ? [] : Array.from(digits, Number));

// PLAYER is a name at the table, or a seat's number.
const FORMS = {
  // "rev 4 was 665", "rev 4 was nothing", "rev 4 was 665, in-order, drop"
  correct: /^rev (?<replaces>\d+) was (?<with>[^,]+)(, (?<later>same-players|in-order))?(?<drop>, drop)?$/,
  // new knoble Anna Ben
  'new-game': /^new (?<rules>\w+) (?<players>.+)$/,
  // roll 5
  'roll-off': /^roll (?<die>\d)$/,
  // PLAYER starts
  starter: /^(?<seat>\S+) starts$/,
  // 641, 641 in 2, 444 built
  hand: /^(?<dice>\d{3})( in (?<throws>\d))?(?<built> built)?$/,
  // throw 641, keep 55 throw 5, keep none throw 641, back 1 keep 55 throw 5
  throw: /^(back (?<back>\d+) )?(keep (?<keep>\d+|none) )?throw (?<dice>\d+)$/,
  // cover, keep 1 cover, cover in 2
  cover: /^(back (?<back>\d+) )?(keep (?<keep>\d+|none) )?cover( in (?<throws>\d))?$/,
  // PLAYER loses to 115, PLAYER loses to 115 from PLAYER, PLAYER loses to 444 by a Julie
  result: /^(?<loser>\S+) loses to (?<dice>\d{3})(?<built> built)?( from (?<winner>\S+))?(?<julieTriple> by a Julie)?$/,
  // PLAYER takes 5, PLAYER takes 5 from PLAYER
  'took-deckels': /^(?<seat>\S+) takes (?<count>\d+)( from (?<winner>\S+))?$/,
  foul: /^(?<seat>\S+) fouls$/,
  'took-leg': /^(?<seat>\S+) takes the leg$/,
  'lost-game': /^(?<seat>\S+) loses the game$/,
  // play-off dots, play-off closest 10, play-off skip
  'play-off': /^play-off (?<format>\w+)( (?<number>\d+))?$/,
  // Dirk joins, Dirk joins at 2
  join: /^(?<name>.+) joins( at (?<seat>\d+))?$/,
  // PLAYER leaves
  leave: /^(?<seat>\S+) leaves$/,
  // PLAYER becomes Dirk
  rename: /^(?<seat>\S+) becomes (?<name>.+)$/,
  // PLAYER moves to 2
  move: /^(?<seat>\S+) moves to (?<to>\d+)$/,
  // PLAYER minds the bank
  'danger-mouse': /^(?<seat>\S+) minds the bank$/,
  // set piles 5-0-3, set piles 5-0-3 bank 9, set legs 1-0-0, set starter PLAYER
  adjust: /^set( piles (?<deckels>[\d-]+))?( bank (?<bank>\d+))?( legs (?<legs>[\d-]+))?( starter (?<starter>\S+))?$/,
  // PLAYER owes dropped
  penalty: /^(?<seat>\S+) owes (?<reason>\S+)$/,
  // PLAYER served dropped
  served: /^(?<seat>\S+) served (?<reason>\S+)$/,
};

const BARE_WORDS = ['turn', 'stand', 'cocked', 'hum', 'bought', 'pass', 'rematch', 'undo', 'redo', 'roll'];

function seatOf(player, names) {
  const seat = names.indexOf(player) + 1 || Number(player);
  if (Number.isNaN(seat)) throw new Error(`${player} is not at the table`);
  return seat;
}

const numbers = (list) => list.split('-').map(Number);

const FIELDS = {
  players: (names) => names.split(' '),
  dice: faces,
  keep: faces,
  back: faces,
  built: () => true,
  die: Number,
  throws: Number,
  number: Number,
  seat: seatOf,
  loser: seatOf,
  winner: seatOf,
  julieTriple: () => true,
  to: Number,
  deckels: numbers,
  bank: Number,
  legs: numbers,
  starter: seatOf,
  replaces: Number,
  with: (text, names) => (text === 'nothing' ? null : commandOf(text, names)),
  drop: () => true,
};

/** The command that `text` stands for. `names` are those at the table, in seat order. */
export function commandOf(text, names = []) {
  if (BARE_WORDS.includes(text)) return { type: text };
  const [type, form] = Object.entries(FORMS).find(([, form]) => form.test(text)) ?? [];
  if (!form) throw new Error(`"${text}" is not in the notation`);
  const { count, ...groups } = form.exec(text).groups;
  const given = Object.entries(groups).filter(([, value]) => value !== undefined);
  return {
    type,
    ...(count && { deckels: Number(count) }),
    ...Object.fromEntries(given.map(([field, value]) => [field, FIELDS[field] ? FIELDS[field](value, names) : value])),
  };
}

export const idle = { timeline: UNUSED, events: [] };

function attempt({ timeline }, step) {
  const names = timeline.latest?.game.players.map((player) => player.name);
  return advance(timeline, typeof step === 'string' ? commandOf(step, names) : step);
}

/** The table after these steps, each a string in the notation or a command. A refused step fails the test. */
export function play(game, ...steps) {
  return steps.reduce((before, step) => {
    const after = attempt(before, step);
    if ('code' in after) throw new Error(`${JSON.stringify(step)} was refused: ${JSON.stringify(after)}`);
    return after;
  }, game);
}

/** Why the last of these steps is refused; null if it is accepted. */
export function refusal(game, ...steps) {
  const last = attempt(play(game, ...steps.slice(0, -1)), steps.at(-1));
  return 'code' in last ? last : null;
}

export const refused = (game, ...steps) => refusal(game, ...steps)?.code ?? null;

/** A `new-game` command, from names and then, if there are any, house switches. */
export function newGame(rules, ...lineUp) {
  const house = lineUp.find((each) => typeof each === 'object');
  return { type: 'new-game', rules, players: lineUp.filter((each) => each !== house), ...(house && { house }) };
}

/** A game whose first player is about to start the first round. */
export const started = (rules, ...lineUp) => play(idle, newGame(rules, ...lineUp), '1 starts');
export const namibia = (...lineUp) => started('namibia', ...lineUp);
export const knoble = (...lineUp) => started('knoble', ...lineUp);
export const schocken = (...lineUp) => started('schocken', ...lineUp);

export const crowd = (size) => Array.from({ length: size }, (_, at) => `P${at + 1}`);

export const view = (game) => viewOf(game.timeline);

const column = (game, read) => Object.fromEntries(view(game).players.map((player) => [player.name, read(player)]));
const nameAt = (game, field) => view(game).players[view(game)[field] - 1]?.name ?? null;

export const deckels = (game) => ({ ...column(game, (player) => player.deckels), bank: view(game).bank });
export const legs = (game) => column(game, (player) => player.legs);
export const hands = (game) => column(game, (player) => player.hand?.join('') ?? null);
export const owes = (game) => column(game, (player) => player.owes);
export const seats = (game) => view(game).players.map((player) => player.name);
export const playing = (game) => view(game).players.flatMap((player) => (player.playing ? [player.name] : []));
export const toPlay = (game) => nameAt(game, 'toPlay');
export const loser = (game) => nameAt(game, 'loser');
export const phase = (game) => view(game).phase;
export const limit = (game) => view(game).limit;

/** The players of the round just settled, best first. */
export const ranking = (game) => view(game).lastRound.hands.map(({ seat }) => seats(game)[seat - 1]);

/** The types of the events that the last step caused. */
export const events = (game) => game.events.map((event) => event.type);
