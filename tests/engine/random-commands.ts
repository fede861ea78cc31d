import { LADDER } from './ladder';
import { crowd, faces } from './notation';

/** Small choices drawn from one number, so that fast-check needs only a number for each step of a game. */
export function chanceFrom(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) % bound;
  };
  return {
    between: (least, most) => least + below(most - least + 1),
    oneIn: (times) => below(times) === 0,
    pick: (items) => items[below(items.length)],
  };
}

// Loaded, since fair dice would hardly ever reach a late turn or a play-off.
const die = ({ pick }) => pick([1, 1, 1, 2, 3, 4, 5, 6, 6, 6]);
const dice = (chance, howMany) => Array.from({ length: howMany }, () => die(chance));
const hand = (chance) =>
  chance.oneIn(2) ? dice(chance, 3) : faces(chance.pick(['111', '111', '122', '444', '363', '466', '161']));

const perhaps = (chance, fields) => (chance.oneIn(2) ? fields : {});
const flag = (chance) => chance.oneIn(2);
const anySeat = (chance, { players }) => chance.between(1, players.length + 2);
const anyName = (chance) => `${chance.pick(['P', 'p'])}${chance.between(1, 16)}`;
const anyReason = ({ pick }) => pick(['dropped', 'julie-grabbed', 'goats', 'sheep']);
const anyKeep = (chance) => perhaps(chance, { keep: dice(chance, chance.between(0, 2)) });
const anyBack = (chance) => (chance.oneIn(4) ? { back: dice(chance, chance.between(0, 2)) } : {});
const anyBuilt = (chance) => (chance.oneIn(3) ? { built: true } : {});
const anyThrows = (chance) => perhaps(chance, { throws: chance.between(1, 3) });
const withNumber = (chance, format) => ({ format, ...(format === 'closest' && { number: chance.between(3, 18) }) });

const SWITCHES = {
  deckels: (chance) => chance.between(1, chance.pick([5, 13, 13, 99])),
  maxPlayers: (chance) => chance.between(2, 12),
  legs: ({ pick }) => pick([1, 2]),
  keep: ({ pick }) => pick(['any', 'ones']),
  bonusThrow: ({ pick }) => pick(['always', 'third', 'never']),
  lateTurn: flag,
  cover: flag,
  mustBeat: flag,
  ties: ({ pick }) => pick(['earlier', 'fewer-throws']),
  playOff: flag,
  julieTriple: ({ pick }) => pick([0, 1, 8, 99]),
  shortBank: ({ pick }) => pick(['rest', 'top-up']),
  mugsAway: flag,
  hum: flag,
  built: ({ pick }) => pick(['counts', 'loses-ties', 'bare']),
  tripleOverMax2: flag,
  retake: flag,
  starts: ({ pick }) => pick(['receiver', 'most-deckels']),
  finalStarter: ({ pick }) => pick(['second', 'first']),
  foulDeckels: (chance) => chance.between(0, 5),
  specials: (chance) => {
    const hands = Array.from({ length: chance.between(0, 8) }, () => chance.pick(LADDER.slice(1)));
    return [...new Set(hands)].map((name) => ({ dice: faces(name), name, deckels: chance.between(1, 12) }));
  },
};

/** A game that may start: any ruleset, with about half its switches changed. */
export function randomNewGame(chance) {
  const rules = chance.pick(['namibia', 'knoble', 'schocken']);
  const changed = Object.entries(SWITCHES).filter(() => chance.oneIn(2));
  const house = Object.fromEntries(changed.map(([name, draw]) => [name, draw(chance)]));
  const most = Math.min(house.maxPlayers ?? (rules === 'knoble' ? 5 : 12), chance.pick([3, 4, 4, 12]));
  const customs = perhaps(chance, { customs: { buys: 'the wine', forfeits: [{ reason: 'sheep', drink: true }] } });
  return { type: 'new-game', rules, players: crowd(chance.between(2, most)), house, ...customs };
}

const REPLACEMENTS = [
  'hand',
  'hand',
  'hand',
  'throw',
  'result',
  'took-deckels',
  'took-leg',
  'pass',
  'join',
  'leave',
  'rename',
  'move',
];

/**
 * To add a command, add a row, and one in `listed.ts`. `weight` is how often it is drawn. `any` draws well-formed
 * fields with no regard to the game; `listed`, where that is seldom enough, draws them within its bounds in `legal`.
 */
const COMMANDS = {
  'new-game': { weight: 0.1, any: randomNewGame },
  rematch: { weight: 10 },
  undo: { weight: 2 },
  redo: { weight: 10 },
  'roll-off': { weight: 20, any: (chance) => ({ die: die(chance) }) },
  starter: { weight: 10, any: (chance, view) => ({ seat: anySeat(chance, view) }) },
  hand: { weight: 20, any: (chance) => ({ dice: hand(chance), ...anyThrows(chance), ...anyBuilt(chance) }) },
  throw: {
    weight: 20,
    any: (chance) => ({ dice: dice(chance, chance.between(1, 3)), ...anyKeep(chance), ...anyBack(chance) }),
    listed: (chance, bounds) => {
      const keep = chance.pick(bounds.keeps);
      const back = bounds.back?.filter(() => chance.oneIn(2));
      const thrown = dice(chance, bounds.dice - keep.length + (back?.length ?? 0));
      return { dice: thrown, ...perhaps(chance, { keep }), ...(back && { back }) };
    },
  },
  turn: { weight: 40 },
  stand: { weight: 15 },
  cover: {
    weight: 6,
    any: (chance) => ({ ...anyKeep(chance), ...anyBack(chance), ...anyThrows(chance) }),
    listed: (chance, { keeps, limit }) => ({
      ...perhaps(chance, { keep: chance.pick(keeps) }),
      ...(limit && perhaps(chance, { throws: chance.between(1, limit) })),
    }),
  },
  cocked: { weight: 0.5 },
  hum: { weight: 0.5 },
  bought: { weight: 3 },
  result: {
    weight: 6,
    any: (chance, view) => ({
      loser: anySeat(chance, view),
      dice: hand(chance),
      ...perhaps(chance, { winner: anySeat(chance, view) }),
      ...perhaps(chance, { julieTriple: flag(chance) }),
    }),
    listed: (chance, { seats }) => ({
      loser: chance.pick(seats),
      dice: hand(chance),
      ...perhaps(chance, { winner: chance.pick(seats) }),
      ...(chance.oneIn(8) && { julieTriple: true }),
      ...anyBuilt(chance),
    }),
  },
  'took-deckels': {
    weight: 3,
    any: (chance, view) => ({
      seat: anySeat(chance, view),
      deckels: chance.pick([1, 2, 5, 8, 99]),
      ...perhaps(chance, { winner: anySeat(chance, view) }),
    }),
  },
  'took-leg': { weight: 0.3, any: (chance, view) => ({ seat: anySeat(chance, view) }) },
  'lost-game': { weight: 0.15, any: (chance, view) => ({ seat: anySeat(chance, view) }) },
  pass: { weight: 2 },
  foul: { weight: 3, any: (chance, view) => ({ seat: anySeat(chance, view) }) },
  'play-off': {
    weight: 30,
    any: (chance) => withNumber(chance, chance.pick(['generals', 'dots', 'closest', 'skip'])),
    listed: (chance, { formats }) => withNumber(chance, chance.pick(formats)),
  },
  join: {
    weight: 3,
    any: (chance, view) => ({
      name: anyName(chance),
      ...perhaps(chance, { seat: anySeat(chance, view) }),
    }),
  },
  leave: { weight: 1.5, any: (chance, view) => ({ seat: anySeat(chance, view) }) },
  rename: { weight: 1, any: (chance, view) => ({ seat: anySeat(chance, view), name: anyName(chance) }) },
  move: { weight: 2, any: (chance, view) => ({ seat: anySeat(chance, view), to: anySeat(chance, view) }) },
  'danger-mouse': { weight: 0.5, any: (chance, view) => ({ seat: chance.oneIn(4) ? null : anySeat(chance, view) }) },
  adjust: {
    weight: 2,
    any: (chance, view) => ({
      ...perhaps(chance, { deckels: view.players.map(() => chance.pick([0, 0, 1, 4, 9])) }),
      ...perhaps(chance, { legs: view.players.map(() => chance.pick([0, 0, 1])) }),
      ...perhaps(chance, { starter: anySeat(chance, view) }),
    }),
  },
  correct: {
    weight: 4,
    any: (chance, view) => ({
      replaces: Math.max(0, view.rev - chance.between(0, 12)),
      with: chance.oneIn(3) ? null : arbitraryCommand(chance, view, REPLACEMENTS),
      ...perhaps(chance, { later: chance.pick(['same-players', 'in-order']) }),
      ...perhaps(chance, { drop: true }),
    }),
  },
  penalty: { weight: 1, any: (chance, view) => ({ seat: anySeat(chance, view), reason: anyReason(chance) }) },
  served: {
    weight: 1,
    any: (chance, view) => ({ seat: anySeat(chance, view), reason: anyReason(chance) }),
    listed: (chance, { seats }, { players }) => {
      const seat = chance.pick(seats);
      return { seat, reason: chance.pick(players[seat - 1].owes) };
    },
  },
};

export const COMMAND_TYPES = Object.keys(COMMANDS);

/** Any well-formed command, whatever the table is doing. */
export function arbitraryCommand(chance, view, types = COMMAND_TYPES) {
  const type = chance.pick(types);
  return { type, ...COMMANDS[type].any?.(chance, view) };
}

/** A command of a type that `view.legal` lists, and mostly within its bounds; null if it lists none of `types`. */
export function likelyCommand(chance, view, types = COMMAND_TYPES) {
  // `legal` never lists a correction, but there is something to correct only where there is something to undo.
  const offered = types.filter((type) => (type === 'correct' ? 'undo' : type) in view.legal);
  if (offered.length === 0) return null;
  const total = offered.reduce((sum, type) => sum + COMMANDS[type].weight, 0);
  let left = (chance.between(0, 9999) / 10000) * total;
  const type = offered.find((each) => (left -= COMMANDS[each].weight) < 0);
  const { listed, any } = COMMANDS[type];
  return { type, ...(listed ? listed(chance, view.legal[type], view) : any?.(chance, view)) };
}
