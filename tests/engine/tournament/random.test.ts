import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyOrder } from '../../../engine/tournament/apply-order';
import { liveHeats } from '../../../engine/tournament/at-table';
import { drawOf } from '../../../engine/tournament/draw';
import { nextField, stageOf, tiesOf } from '../../../engine/tournament/progress';
import { schedule } from '../../../engine/tournament/schedule';
import { FORMATS, present, switchesOf } from '../../../engine/tournament/tournament';
import { crowd } from '../notation';
import { knockOut, run, tables, through, view } from './notation';

const plans = fc.record({
  format: fc.constantFrom(...FORMATS),
  tableSize: fc.integer({ min: 3, max: 12 }),
  through: fc.option(fc.integer({ min: 1, max: 4 }), { freq: 2 }),
  rounds: fc.integer({ min: 1, max: 3 }),
});
const luck = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(999_999))));
const sorted = (ids) => [...ids].sort();

/** Few different figures, so that there are many ties. */
function slips(cup, below) {
  return tables(cup).map((ids, at) => ({
    type: 'result',
    round: cup.rounds.length,
    table: at + 1,
    tallies: ids.map((id) => ({ id, lost: below(2), legs: below(3), received: below(12) })),
  }));
}

/** Obeying an order looks at every table, so a large round's slips are put in at once. */
function withSlips(cup, below) {
  const heats = slips(cup, below).map(({ tallies }, at) => ({ ...cup.rounds.at(-1).heats[at], slip: tallies }));
  return { ...cup, rounds: [...cup.rounds.slice(0, -1), { ...cup.rounds.at(-1), heats }] };
}

function next(cup, below) {
  const stage = stageOf(cup);
  if (stage === 'playing') return withSlips(cup, below);
  if (stage !== 'roll-off') return run(cup, { drawn: 'start', decided: 'finish' }[stage] ?? drawOf(cup, below(1e6)));
  return run(cup, { type: 'roll-off', dice: tiesOf(cup)[0].among.map((id) => ({ id, die: 1 + below(6) })) });
}

function entered(plan, size, teams) {
  return run(
    knockOut(plan),
    `enter ${crowd(size)
      .map((name, at) => (teams ? `${name}:T${at % teams}` : name))
      .join(' ')}`,
  );
}

test('2 to 500 entrants: each draw seats its field once at even tables, and the rounds are those foreseen', () => {
  const sizes = fc.oneof(fc.integer({ min: 2, max: 30 }), fc.integer({ min: 2, max: 500 }));
  const property = fc.property(plans, sizes, fc.nat(20), luck, (plan, size, teams, numbers) => {
    const below = (limit) => numbers.next().value % limit;
    let cup = entered(plan, size, teams);
    const foreseen = schedule(cup.plan, size);
    while (!cup.finished) {
      const before = cup;
      cup = next(before, below);
      if (cup.rounds.length === before.rounds.length) continue;
      const field = plan.format === 'rounds' || before.rounds.length === 0 ? crowd(size) : through(before);
      const lengths = tables(cup).map(({ length }) => length);
      expect(sorted(tables(cup).flat())).toEqual(sorted(field));
      expect(field.length).toBe(foreseen[before.rounds.length].players);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(Math.min(plan.tableSize, Math.min(...lengths) + 1));
    }
    const { standings, podium, rounds } = view(cup);
    expect(rounds).toHaveLength(foreseen.length);
    expect(sorted(standings.map(({ id }) => id))).toEqual(sorted(crowd(size)));
    expect(podium.prizes.map(({ place }) => place)).toEqual([1, 2, 3].slice(0, size));
    expect(podium.booby?.place).toBe(size > 3 ? size : undefined);
  });
  const ends = [2, 500].map((size) => [
    { tableSize: 8, through: null },
    size,
    9,
    fc.sample(luck, { seed: 1, numRuns: 1 })[0],
  ]);
  fc.assert(property, { seed: 8, numRuns: 25, examples: ends });
});

test('every knock-out of 2 to 500 shrinks in each round, down to one table', () => {
  const anyPlan = fc.record({
    tableSize: fc.integer({ min: 3, max: 12 }),
    through: fc.option(fc.integer({ min: 1, max: 11 })),
  });
  const property = fc.property(anyPlan, fc.integer({ min: 2, max: 500 }), (plan, size) => {
    const rounds = schedule(knockOut(plan).plan, size);
    expect(rounds.filter(({ players }, at) => players >= rounds[at - 1]?.players)).toEqual([]);
    expect(rounds.at(-1).tables).toBe(1);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

/** Something that an organiser might try at any moment. It may well be refused. */
function upset(cup, below) {
  const someone = () => `P${1 + below(25)}`;
  const id = someone();
  const round = 1 + below(cup.rounds.length || 1);
  const [slip] = cup.rounds.length > 0 ? slips({ rounds: cup.rounds.slice(0, round) }, below) : [{ type: 'unroll' }];
  return [
    { type: 'enter', people: [{ id, name: id, team: null }] },
    { type: 'withdraw', id },
    { type: 'move', id, table: 1 + below(3) },
    { type: 'swap', id, with: someone() },
    { type: 'undraw' },
    { type: 'unroll' },
    { ...slip, discardLater: true },
  ][below(7)];
}

test('through latecomers, no-shows, moves and corrections, nobody is seated twice, squeezed in or forgotten, and it ends', () => {
  const fullTables = plans.map((plan) => ({ ...plan, rules: 'knoble', tableSize: 5 }));
  const property = fc.property(
    fc.oneof(plans, fullTables),
    fc.integer({ min: 6, max: 20 }),
    luck,
    (plan, size, numbers) => {
      const below = (limit) => numbers.next().value % limit;
      let cup = entered(plan, size, 3);
      for (let step = 0; !cup.finished && present(cup).length >= 2; step++) {
        expect(step).toBeLessThan(200);
        const after = step < 40 && below(3) > 0 ? applyOrder(cup, upset(cup, below)) : next(cup, below);
        if ('code' in after) continue;
        cup = after;
        const seated = cup.rounds.length > 0 ? tables(cup).flat() : [];
        expect(new Set(seated).size).toBe(seated.length);
        const sizes = liveHeats(cup).map(({ done, tiers }) => (done ? 0 : tiers.flat().length));
        expect(Math.max(...sizes)).toBeLessThanOrEqual(switchesOf(cup.plan).maxPlayers);
        if (stageOf(cup) === 'drawn') expect(seated).toEqual(expect.arrayContaining(nextField(cup)));
        expect(view(cup).standings).toHaveLength(cup.entrants.length);
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 80 });
});
