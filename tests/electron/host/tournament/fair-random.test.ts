import fc from 'fast-check';
import { expect, test } from 'vitest';
import { standingsIn } from '../../../../engine/tournament/heat';
import { byMeasures } from '../../../../engine/tournament/ranking';
import { FORMATS, MEASURES, startedRounds } from '../../../../engine/tournament/tournament';
import { Hall, planned, quietly } from './hall';

/*
 * "Lowers no tally" means: after a step, nobody's games lost, legs or deckels in any round are fewer than before.
 * The only exceptions are steps whose purpose is to change a result, and then only at the table that they are about:
 * a slip, which must come to at least what it says; an undo; and taking back a withdrawal, which reopens the leaver's
 * table. Done at once, that must restore every tally. In fixed rounds, no team gains by a member's leaving either.
 *
 * A "non-player" has sat through no settled round and is on no slip as having played. Someone has "lost nothing" if he
 * has played, missed no game, and taken no leg or loss. Once a round is over, the first is never placed above the
 * second: in fixed rounds overall, and in a knock-out among those who got equally far, since every table sends someone on.
 */

const plans = fc.record({
  format: fc.constantFrom(...FORMATS),
  tableSize: fc.integer({ min: 3, max: 4 }),
  games: fc.integer({ min: 1, max: 2 }),
  through: fc.integer({ min: 1, max: 2 }),
});
const luck = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(999_999))));

/** Each step returns the tables, as "round/table", whose results it may rightly lower. */
class Night {
  played = new Set();
  /** Has taken a leg or a loss, even if that was put right later. */
  hit = new Set();

  constructor(plan, size, below) {
    const people = Array.from({ length: size }, (_, at) => ({ name: `P${at}`, team: `T${at % 2}` }));
    this.hall = new Hall().order(planned(plan), { type: 'enter', people }, { type: 'draw', seed: 1 }, 'start');
    this.below = below;
  }

  pick = (items) => items[this.below(items.length)];

  /** What each player is charged in each round, withdrawn or not. */
  get tallies() {
    return standingsByRound(this.hall.host.tournament.tournament);
  }

  play() {
    const heat = this.pick(this.hall.cup.rounds.at(-1).heats.filter(({ done }) => !done));
    const { phase, players } = this.hall.host.tables.view(heat.table);
    if (phase !== 'round') return void this.hall.send(phase === 'over' ? 'rematch' : '1 starts', {}, heat.table);
    const loser = this.pick(players.filter(({ playing }) => playing));
    const step = this.pick(['652', `${loser.name} loses to 113`, ...Array(3).fill(`${loser.name} loses to 111`)]);
    if ('code' in this.hall.send(step, {}, heat.table)) return;
    for (const { id, playing } of players) if (playing) this.played.add(id);
    if (step.endsWith('111')) this.hit.add(loser.id);
  }

  undo() {
    const { number, heats } = this.hall.cup.rounds.at(-1);
    const { table } = this.pick(heats);
    this.hall.send(this.pick(['undo', 'undo', 'redo']), {}, table);
    return [`${number}/${table}`];
  }

  late() {
    this.hall.ask({ type: 'enter', people: [{ name: `L${this.below(1000)}` }] });
  }

  withdraw() {
    const { hall } = this;
    const here = hall.cup.entrants.filter(({ left }) => left === null);
    if (here.length < 4) return;
    const [leaver, { tallies }, { teams }] = [this.pick(here), this, hall.cup];
    hall.withdraw(leaver.name);
    for (const team of hall.cup.teams) {
      const was = teams.find(({ id }) => id === team.id);
      if (team.members === was.members) expect(byMeasures(team, was)).toBeGreaterThanOrEqual(0);
      else expect(hall.cup.standings.find(({ id }) => id === leaver.id).noShow).toBe(true);
    }
    if (this.below(2)) return;
    hall.enter(leaver.name);
    expect(this.tallies).toEqual(tallies);
  }

  comeBack() {
    const gone = this.hall.cup.entrants.filter(({ left }) => left !== null);
    if (gone.length === 0) return;
    const { id, name } = this.pick(gone);
    this.hall.enter(name);
    const round = this.hall.cup.rounds.length;
    return [...this.tallies.values()]
      .filter((tally) => tally.id === id && tally.at.startsWith(`${round}/`))
      .map(({ at }) => at);
  }

  slip() {
    const round = this.pick(this.hall.cup.rounds.filter(({ started }) => started));
    const { table, lines } = this.pick(round.heats);
    const loser = this.pick(lines);
    const tallies = lines.map(({ id, missed }) => {
      const lost = id === loser.id ? 1 + this.below(round.games) : 0;
      return { id, lost, legs: 2 * lost, received: missed < round.games ? this.below(30) : 0 };
    });
    if ('code' in this.hall.ask({ type: 'result', round: round.number, table, tallies })) return;
    this.hit.add(loser.id);
    for (const { id, missed } of lines) if (missed < round.games || id === loser.id) this.played.add(id);
    for (const line of tallies) expectNoLower(this.tallies.get(`${round.number} ${line.id}`), line);
    return [`${round.number}/${table}`];
  }

  callTime() {
    this.hall.ask({ type: 'call-time', atOnce: this.below(2) === 0 });
  }

  /** What the organiser must do next, which is never refused. */
  proceed() {
    const { stage, ties } = this.hall.cup;
    if (stage === 'playing') return this.play();
    const dice = ties[0]?.among.map(({ id }) => ({ id, die: 1 + this.below(6) }));
    const draw = { type: 'draw', seed: this.below(1000) };
    this.hall.order({ 'roll-off': { type: 'roll-off', dice }, drawn: 'start', decided: 'finish' }[stage] ?? draw);
  }
}

function standingsByRound(tournament) {
  const all = startedRounds(tournament).flatMap((_, round) =>
    standingsIn(tournament, round + 1).flatMap(({ tallies }, table) =>
      tallies.map((tally) => [`${round + 1} ${tally.id}`, { ...tally, at: `${round + 1}/${table + 1}` }]),
    ),
  );
  return new Map(all);
}

function expectNoLower(tally, before) {
  for (const measure of MEASURES) expect(tally[measure], measure).toBeGreaterThanOrEqual(before[measure]);
}

/** How many pairs were compared. */
function expectNoIdlerAhead({ hall, played, hit }) {
  const { stage, standings } = hall.cup;
  if (stage === 'playing') return 0;
  const ranked = standings.filter(({ place }) => place !== null);
  const clean = ranked.filter(({ id, missed }) => played.has(id) && !hit.has(id) && !missed);
  const pairs = ranked
    .filter(({ id }) => !played.has(id))
    .flatMap((idler) =>
      clean.filter((each) => each.round === idler.round && each.through === idler.through).map((each) => [idler, each]),
    )
    // Where nothing that he played stands, the two are level, and may have rolled off.
    .filter(([idler, each]) => byMeasures(idler, each) !== 0);
  for (const [idler, each] of pairs) expect(idler.place).toBeGreaterThan(each.place);
  return pairs.length;
}

function expectTablesInStep({ hall }) {
  const { stage, rounds } = hall.cup;
  for (const { table, seats, done } of stage === 'playing' ? rounds.at(-1).heats : []) {
    const { phase, players } = hall.host.tables.view(table);
    const here = seats.filter(({ place }) => place !== null).map(({ id }) => id);
    if (!done && phase !== 'over') expect(here).toEqual(expect.arrayContaining(players.map(({ id }) => id)));
    if (!done && phase === 'roll-off') expect(players).toHaveLength(here.length);
  }
}

const UPSETS = ['late', 'withdraw', 'withdraw', 'comeBack', 'slip', 'callTime', 'undo'];

test('no mix of late entries, withdrawals, slips, corrections and calls of time pays', () => {
  const warned = quietly();
  let compared = 0;
  const property = fc.property(plans, fc.integer({ min: 4, max: 8 }), luck, (plan, size, numbers) => {
    const night = new Night(plan, size, (limit) => numbers.next().value % limit);
    const { hall } = night;
    for (let step = 0; hall.cup.stage !== 'finished'; step++) {
      expect(step).toBeLessThan(300);
      const before = night.tallies;
      const excused = night[step < 50 && night.below(3) === 0 ? night.pick(UPSETS) : 'proceed']() ?? [];
      const after = night.tallies;
      for (const [key, was] of before) if (!excused.includes(was.at)) expectNoLower(after.get(key), was);
      compared += expectNoIdlerAhead(night);
      expectTablesInStep(night);
    }
    const { cup } = hall;
    expect(hall.restart().cup).toEqual(cup);
    hall.stop();
  });
  fc.assert(property, { seed: 16, numRuns: 25, endOnFailure: true });
  expect(compared).toBeGreaterThan(20);
  expect(warned).not.toHaveBeenCalled();
}, 300_000);
