import fc from 'fast-check';
import { expect, test } from 'vitest';
import { semiFinals } from '../host/tournament/hall';
import { Pub, START } from '../pub';
import { named, report, states, thrown } from './reports';
import { wire } from './wire';

const brief = ({ type, dice, die, keep = [] }) =>
  dice ? [keep.join(''), dice.join('')].filter(Boolean).join('+') : String(die ?? type);

/** Each entry since `rev`, kept dice first, and then any reading in doubt. */
function outcome(pub, dice, rev) {
  const { waiting, doubt } = dice.shown();
  const entries = [];
  for (let entry = pub.host.tables.timeline(1).latest; entry.rev > rev; entry = entry.earlier)
    entries.unshift(brief(entry.command));
  return [...entries, ...(doubt ? [`${brief(waiting)} ${doubt.kind}?`] : [])].join(', ');
}

const enter = (step) => (pub) => pub.play(step);
const call = (name, input) => (_, dice) => dice.call(name, input);
const pause = (paused) => call('pauseDice', { paused });
const mark = (keep) => (pub, dice) =>
  dice.call('echo', {
    echo: { rev: pub.view.rev, draft: { dice: [], throws: null, keep }, sheet: null, refusal: null },
  });

/** A step is a line, a wait in milliseconds, or something done at the table. */
async function played(steps, pub = new Pub().play(...START)) {
  const { rev } = pub.view;
  const dice = await wire(pub);
  for (const step of steps.flat()) await (typeof step === 'function' ? step(pub, dice) : dice.says(step));
  return { entered: outcome(pub, dice, rev), remark: dice.shown().remark?.kind };
}

const holds = async (_, steps, entered, remark) => expect(await played(steps)).toEqual({ entered, remark });

test.each([
  ['count by their last faces', [named('roll 2 roll 5 | roll 3 | roll 1 roll 2')], '532'],
  ['may be hit just after the last has landed', [thrown('432').slice(0, -1), 300, thrown('5..')], '532'],
  ['count once, however often they report', [thrown('532'), 5000, named('5 | 3 | 2'), 5000, named('5|3|2')], '532'],
  ['are not held up by one that keeps reporting', [thrown('532').slice(0, -1), 300, report('Oak', '5'), 50], '532'],
  ['count twice when thrown twice alike', [thrown('532'), thrown('532')], '532, 532'],
  ['do not count when only handled', [named('hand 5 | hand 5 | hand 5')], ''],
  ['are never one die three times', [thrown('5..'), thrown('3..'), thrown('2..'), 7000], '', 'incomplete'],
  ['wait for one that lands in the next report', [named('roll 5 | roll | roll 2'), 5000, named('| 3')], '532'],
  ['are void if one is crooked', [named('roll 5 | roll crooked | roll 2'), named('| hand 3')], '', 'crooked'],
  ['count if a crooked one rolls on', [named('roll 5 | roll crooked roll 3 | roll 2')], '532'],
  ['wait if one was put down by hand', [named('roll 5 | roll hand 3 | roll 2')], '532 handled?'],
  ['keep a six that was turned before the report', [named('roll 6 hand 1 1 | roll 6 | roll 2')], '662 handled?'],
  ['count if one was picked up and put back', [named('roll 5 hand 5 | roll 3 | roll 2')], '532'],
  ['ignore a face whose name was lost', [thrown('53.'), states('roll 2'), 7000], '', 'incomplete'],
  ['are too many at four', [report('Yew', 'roll 1'), thrown('532')], '', 'refused'],
  ['keep a one that lay still', [thrown('512'), named('roll 4 | hand 1 | roll 3')], '512, 1+43'],
  ['do not keep a one that was thrown again', [thrown('512'), thrown('413'), thrown('652')], '512, 413, 652'],
  ['keep what is marked', [thrown('525'), mark([0, 2]), thrown('.4.')], '525, 55+4'],
  ['wait if another die was kept', [thrown('512'), thrown('.43')], '512, 5+43 kept?'],
  ['wait if a kept one is knocked', [thrown('115'), thrown('3..')], '115, 15+3 kept?'],
  ['wait if the last is knocked', [named('roll 1 | roll 1 | hand roll 5'), thrown('..1')], '115, 11+1 knocked?'],
  ['count if it was picked up', [named('roll 1 | roll 1 | hand roll 5'), named('|| hand roll 1')], '115, 11+1'],
  ['wait if one set aside has rolled', [thrown('512'), thrown('4.2'), thrown('615')], '512, 1+42, 65 kept?'],
  ['let sixes be turned', [thrown('662'), enter('turn'), named('hand 1'), thrown('.43')], '662, turn, 43'],
  ['may roll a six as it is turned', [thrown('662'), enter('turn'), thrown('143')], '662, turn, 43'],
  [
    'make no Aus of a six that rolls as it is turned',
    [thrown('666'), enter('turn'), thrown('1..')],
    '666, turn, 1 kept?',
  ],
  ['go on after that', [thrown('666'), enter('turn'), thrown('1..'), thrown('.1.'), thrown('..4')], '666, turn, 4'],
  [
    'roll on through a stand',
    [thrown('532'), named('roll|roll|roll'), enter('stand'), named('6|4|2')],
    '532, stand, 642',
  ],
  ['do not come back after an undo', [thrown('532'), enter('undo'), named('5|3|2')], ''],
  ['do not roll on through a pause', [pause(true), named('roll|roll|roll'), pause(false), named('6|4|2')], ''],
  ['keep nothing from before a restart of the bridge', [thrown('53.'), 'KNOBEL 1', thrown('..2')], '', 'incomplete'],
])('named dice %s', holds);

test.each([
  ['count when they land unlike', [states('roll roll roll 5 3 2')], '532'],
  ['may take over from named ones', [thrown('532'), states('roll 6 4 2')], '532, 642'],
  ['count when one is thrown three times', [states('roll 5 roll 5 roll 5'), 500], '555'],
  ['wait when one may be repeating itself', ['5', 2200, '5', 2200, '5'], '555 unnamed?'],
  ['wait when the last one repeats into the next throw', [...'532', 3000, ...'264'], '532, 264 unnamed?'],
  ['wait when one rolls on after landing', [states('roll roll roll 4 roll 5 3 2'), 500], '532 unnamed?'],
  ['wait when four land', [states('roll 4 roll 5 roll 3 roll 2'), 500], '532 unnamed?'],
  ['do not count when only handled', [states('hand 5 hand 3 hand 2')], ''],
  ['wait when some were only handled', [states('roll 5 hand 3 hand 2')], '532 handled?'],
  ['are void if one is crooked', [states('roll crooked roll 4 4'), 900, states('roll roll 5 3 2')], '532'],
  ['may lie crooked in the cup', [states('hand crooked roll 5 3 2')], '532'],
  ['wait when they go round again slowly', [...'512', 3000, ...'51'], '512, 1+51 again?'],
  ['do not count when thrown in a pause', [pause(true), ...'532', pause(false), ...'532'], ''],
])('unnamed dice %s', holds);

const STEADY = ['5,3,2', 3000, '5,3,2', 3000, '5,3,2'];

test.each([
  ['waits when its faces come again', ['5,3,2', 3000, '5,3,2'], '532, 532 again?'],
  ['does not hand them to the next player', ['5,3,2', enter('stand'), 3000, '5,3,2'], '532, stand, 532 again?'],
  ['does not redo an undo', ['5,3,2', enter('undo'), 3000, '5,3,2'], '532 again?'],
  ['is not asked about once it repeats steadily', [STEADY, 3000, '6,4,2', 3000, '6,4,2'], '532, 642'],
  ['is asked about again after a longer silence', [STEADY, 9000, '5,3,2'], '532, 532 again?'],
  ['goes on with other faces', ['5,3,2', 3000, '5,3,2', '6,4,2'], '532, 642'],
  ['waits when sixes are turned on it', ['6,6,2', '1,6,2'], '662, 162 turned?'],
  ['waits for them after the key too', ['6,6,6', enter('turn'), '1,1,6'], '666, turn, 6 turned?'],
])('a tray %s', holds);

const [MAX, FRESH] = ['ROLL 1 1 4', 'ROLL 6 5 2'];

test.each([
  ['wait after a Max', [MAX, FRESH], '114, 652 next-player?'],
  ['wait though one of them is a one', [MAX, '6,1,2'], '114, 1+62 next-player?'],
  ['wait when named dice show two ones again', [thrown('114'), thrown('115')], '114, 115 next-player?'],
  ['wait after a hand that beats another', [enter('421'), 'ROLL 5 3 2', FRESH], '421, 532, 652 next-player?'],
  ['are his after a hand that beats none', [enter('641'), 'ROLL 5 3 2', FRESH], '641, 532, 652'],
  ['are his if both ones still lie there', [MAX, '1,1,6'], '114, 11+6'],
  ['are his if he marked none as kept', [MAX, mark([]), FRESH], '114, 652'],
  ['go to the next player with a stand', [MAX, FRESH, enter('stand')], '114, stand, 652'],
  ['go to nobody once discarded', [MAX, FRESH, call('discardReading'), enter('stand')], '114, stand'],
  ['go to nobody after a pause', [MAX, FRESH, pause(true), enter('stand')], '114, stand'],
  ['go with an undo', [MAX, FRESH, enter('undo')], ''],
  ['can be undone apart from the stand', [MAX, FRESH, enter('stand'), enter('undo')], '114, stand'],
  ['are not overtaken by the next throw', [MAX, FRESH, 'ROLL 3'], '114, 652 next-player?', 'unanswered'],
])('three fresh dice %s', holds);

test.each([
  ['1,3,5', '35 again?'],
  ['1,4,2', '42'],
])('after a restart on 531, a tray that says %s comes to %s', async (line, entered) => {
  const pub = new Pub().play(...START, 'throw 641', 'throw 53').restart();
  expect((await played([line], pub)).entered).toBe(entered);
});

test('in a tournament, dice that waited go to nobody once the stand has ended the game', async () => {
  const hall = semiFinals({ house: { deckels: 3, legs: 1 } }).play('1 starts', '532');
  expect(await played([MAX, FRESH, enter('stand')], hall)).toEqual({ entered: '114, stand', remark: 'refused' });
  expect(hall.tallies(1)).toEqual(['Anna 1-1-3', 'Ben 0-0-0']);
});

const face = fc.integer({ min: 1, max: 6 });
/** One die's part in a throw: it may be handled, lands up to three times, and says each time how it lies once or more. */
const flight = fc.record({
  handled: fc.array(face, { maxLength: 2 }),
  landings: fc.array(fc.record({ face, rolls: fc.integer({ min: 1, max: 3 }), said: fc.integer({ min: 1, max: 3 }) }), {
    minLength: 1,
    maxLength: 3,
  }),
});
const cast = fc.record({
  flights: fc.tuple(flight, flight, flight),
  order: fc.array(fc.record({ die: fc.nat(2), lines: fc.integer({ min: 1, max: 6 }), late: fc.boolean() }), {
    minLength: 20,
    maxLength: 20,
  }),
  /** Afterwards one die is knocked over, or picked up. */
  after: fc.array(fc.record({ die: fc.nat(2), how: fc.constantFrom('roll', 'hand'), face }), { maxLength: 1 }),
});

/** The dice's words in any order. Reports may be five seconds apart, as long as some die is still to land. */
function linesFor({ flights, order, after }) {
  const words = flights.map(({ handled, landings }) => [
    ...handled.flatMap((each) => ['hand', each]),
    ...landings.flatMap(({ face, rolls, said }) => [...Array(rolls).fill('roll'), ...Array(said).fill(face)]),
  ]);
  const lines = [];
  let waited = false;
  for (let at = 0; ; at++) {
    const { die: pick, lines: many, late } = order[at % order.length];
    const die = [pick, 0, 1, 2].find((each) => words[each].length > 0);
    if (die === undefined) break;
    const said = words[die].splice(0, many);
    lines.push(...report(`Die ${die}`, said.join(' ')));
    const waits = late && !waited && said.at(-1) === 'roll';
    waited ||= waits;
    lines.push(waits ? 5000 : 5);
  }
  return [
    ...lines,
    500,
    ...after.flatMap(({ die, how, face }) => report(`Die ${die}`, `${how} ${face} ${face}`)),
    8000,
  ];
}

test('named dice score the faces that were thrown and nothing else, however they are handled, knocked and reported', async () => {
  const pub = new Pub().play(...START);
  const dice = await wire(pub);
  const property = fc.asyncProperty(fc.array(cast, { minLength: 1, maxLength: 3 }), async (casts) => {
    pub.play('new namibia Anna Ben Cleo Dirk', 'Anna starts');
    const { rev } = pub.view;
    const [expected, scored] = [[], []];
    for (const each of casts) {
      const faces = each.flights.map(({ landings }) => landings.at(-1).face);
      expected.push(faces.sort().join(''));
      // Beside two ones, a knock is just what a throw looks like, unless the die reports being picked up.
      const after = expected.at(-1).startsWith('11') ? [] : each.after;
      await dice.says(...linesFor({ ...each, after }));
      if (pub.view.legal.stand) pub.play('stand');
    }
    for (let entry = pub.host.tables.timeline(1).latest; entry.rev > rev; entry = entry.earlier)
      if (entry.command.type === 'throw') scored.unshift([...entry.command.dice].sort().join(''));
    expect(scored).toEqual(expected);
  });
  await fc.assert(property, { seed: 643, numRuns: 100 });
});
