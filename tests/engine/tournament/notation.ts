import { applyOrder } from '../../../engine/tournament/apply-order';
import { drawOf } from '../../../engine/tournament/draw';
import { begin } from '../../../engine/tournament/tournament';
import { tournamentView } from '../../../engine/tournament/view';

export const PLAN = {
  title: 'Cup',
  format: 'knock-out',
  tableSize: 3,
  games: 1,
  through: 1,
  rounds: 2,
  rules: 'namibia',
};

/** "Anna", or "Anna:Dunes" with her team. A name is its own id here. */
function entry(text) {
  const [name, team = null] = text.split(':');
  return { id: name, name, team };
}

/** "Anna 1-2-40" is a game lost, two legs and 40 deckels; "Anna 7" is only 7 deckels. */
export function tally(text) {
  const [id, figures] = text.split(' ');
  const [received, legs = 0, lost = 0] = figures.split('-').map(Number).reverse();
  return { id, lost, legs, received };
}

const FORMS = [
  // enter Anna Ben:Dunes
  [/^enter (.+)$/, ([people]) => ({ type: 'enter', people: people.split(' ').map(entry) })],
  [/^(\S+) withdraws$/, ([id]) => ({ type: 'withdraw', id })],
  [/^draw(?: (\d+))?$/, ([seed = 1], cup) => drawOf(cup, Number(seed))],
  // seat Anna Ben | Cleo Dirk
  [
    /^seat (.+)$/,
    ([tables], cup) => ({ ...drawOf(cup, 1), type: 'draw', tables: tables.split(' | ').map((at) => at.split(' ')) }),
  ],
  [/^(\S+) moves to (\d+)$/, ([id, table]) => ({ type: 'move', id, table: Number(table) })],
  [/^(\S+) swaps with (\S+)$/, ([id, other]) => ({ type: 'swap', id, with: other })],
  [/^start$/, () => ({ type: 'start', since: [] })],
  // "table 1: Anna 3, Ben 1-2-40", "round 1 table 1: no slip", "round 1 table 1 discarding: Anna 3, Ben 5"
  [
    /^(?:round (\d+) )?table (\d+)( discarding)?: (.+)$/,
    ([round, table, discarding, slip], cup) => ({
      type: 'result',
      round: Number(round ?? cup.rounds.length),
      table: Number(table),
      tallies: slip === 'no slip' ? null : slip.split(', ').map(tally),
      discardLater: Boolean(discarding),
    }),
  ],
  // roll-off Anna 6, Ben 2
  [
    /^roll-off (.+)$/,
    ([dice]) => ({
      type: 'roll-off',
      dice: dice.split(', ').map((each) => ({ id: each.split(' ')[0], die: Number(each.split(' ')[1]) })),
    }),
  ],
  [/^(undraw|resume|unroll|finish|close)$/, ([type]) => ({ type })],
];

export function orderOf(step, cup) {
  if (typeof step !== 'string') return step;
  const [form, read] = FORMS.find(([form]) => form.test(step)) ?? [];
  if (!form) throw new Error(`"${step}" is not in the notation`);
  return read(form.exec(step).slice(1), cup);
}

function attempt(cup, step) {
  const order = orderOf(step, cup);
  return 'code' in order ? order : applyOrder(cup, order);
}

/** The tournament after these steps, each a string in the notation or an order. A refused step fails the test. */
export function run(cup, ...steps) {
  return steps.reduce((before, step) => {
    const after = attempt(before, step);
    if ('code' in after) throw new Error(`${JSON.stringify(step)} was refused: ${JSON.stringify(after)}`);
    return after;
  }, cup);
}

/** Why the last of these steps is refused; null if it is obeyed. */
export const objection = (cup, ...steps) => attempt(run(cup, ...steps.slice(0, -1)), steps.at(-1)).why ?? null;

export const knockOut = (plan = {}) => begin({ ...PLAN, ...plan });
export const fixedRounds = (plan = {}) => knockOut({ format: 'rounds', ...plan });

/** With the first round started at these tables. */
export const seatedAt = (cup, tables) =>
  run(cup, `enter ${tables.replaceAll(' |', '')}`, `seat ${tables.replace(/:\w+/g, '')}`, 'start');

export const view = (cup) => tournamentView(cup);
export const stage = (cup) => view(cup).stage;
export const tables = (cup) => cup.rounds.at(-1).heats.map(({ players }) => players);
export const seating = (cup) =>
  tables(cup)
    .map((players) => players.join(' '))
    .join(' | ');
export const through = (cup) =>
  view(cup)
    .rounds.at(-1)
    .heats.flatMap(({ seats }) => seats.filter((seat) => seat.through).map(({ id }) => id));
export const places = (cup) =>
  view(cup)
    .standings.map(({ place, id }) => `${place ?? '-'} ${id}`)
    .join(', ');
export const ties = (cup) => view(cup).ties.map(({ over, among }) => `${over}: ${among.map(({ id }) => id).join(' ')}`);
