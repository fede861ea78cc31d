import { expect, test } from 'vitest';
import { Hall, lostBy, planned, semiFinals, semisPlayed } from './hall';

const atOneTable = (plan) =>
  new Hall()
    .order(planned({ tableSize: 4, ...plan }))
    .enter('Anna', 'Ben', 'Cleo')
    .seat('Anna Ben Cleo')
    .order('start');
const places = ({ cup }) => cup.standings.map(({ place, name }) => `${place ?? '-'} ${name}`).join(', ');
const through = ({ cup }, round) =>
  cup.rounds[round - 1].heats.flatMap(({ seats }) => seats.filter((seat) => seat.through).map(({ name }) => name));
const drawn = (hall) => hall.heat(1).seats.map(({ name }) => name);
const foreseen = (hall, order) => hall.call('effect', { order }).consequences;
const kinds = (hall, order) => foreseen(hall, order).map(({ kind }) => kind);
const entry = (name, team) => ({ type: 'enter', people: [{ name, team }] });
const withdrawal = (hall, name) => ({ type: 'withdraw', id: hall.idOf(name) });

/** From lines such as "Anna 1-2-40", with a fourth figure for games missed. */
const slip = (hall, lines, more) => ({
  type: 'result',
  round: 1,
  table: 1,
  tallies: lines.split(', ').map((line) => {
    const [name, figures] = line.split(' ');
    const [lost, legs, received, missed] = figures.split('-').map(Number);
    return { id: hall.idOf(name), lost, legs, received, missed };
  }),
  ...more,
});

const TO_THE_FINAL = ['1 starts', 'Cleo loses to 115', 'Anna loses to 111', 'Ben loses to 111'];
/** Ben holds a leg and 12 deckels. */
const BEN_BEHIND = ['1 starts', 'Ben loses to 111', 'Ben loses to 116', 'Ben loses to 116'];

test('someone entered during a final has missed that game, and is told of as too late', () => {
  const hall = atOneTable().play(...TO_THE_FINAL);
  expect(foreseen(hall, entry('Eva'))).toEqual([{ kind: 'late', names: ['Eva'], missed: 1, of: 1 }]);
  hall.enter('Eva').play('Ben loses to 116', 'Ben loses to 116', 'Ben loses to 111');
  expect([hall.namesAt(1), places(hall)]).toEqual(['Anna Ben Cleo', '1 Cleo, 2 Anna, 3 Ben, 4 Eva']);
});

test('he joins at the next game', () => {
  const hall = atOneTable({ games: 2 }).play('1 starts', '641').enter('Eva').play('652', '653');
  expect(hall.namesAt(1)).toBe('Anna Ben Cleo');
  hall.play('Ben loses to 111', 'Ben loses to 111', 'rematch', ...lostBy('Anna'));
  expect(hall.tallies(1).at(-1)).toBe('Eva 1-2-13');
});

test('he is sent to a table that has yet to begin, and a slip charges him like a table', () => {
  const hall = semiFinals().play('1 starts', '641').enter('Eva');
  expect(hall.namesAt(2)).toBe('Cleo Dirk Eva');
  hall.playAt(2, '1 starts', '641').enter('Finn');
  expect(hall.order(slip(hall, 'Anna 0-0-9, Ben 1-2-30, Finn 0-0-0')).tallies(1).at(-1)).toBe('Finn 1-2-13');
  expect(hall.heat(1).seats.map(({ place }) => place)).toEqual([1, 2, 3]);
});

test('calling time charges unplayed games at what chance would give', () => {
  const hall = new Hall().order(planned({ format: 'rounds', rounds: 1, games: 2 }));
  hall.enter('A', 'B', 'C', 'D', 'E', 'F').seat('A B C | D E F').order('start');
  hall
    .play('1 starts', 'A loses to 115', 'C loses to 111', 'C loses to 111')
    .order({ type: 'call-time', atOnce: true });
  expect([hall.tallies(1)[0], hall.tallies(2)[0]]).toEqual(['A 0.33-0.67-13.67', 'D 0.66-1.34-17.34']);
  expect(places(hall)).toBe('1 B, 2 A, 3 D, 3 E, 3 F, 6 C');
});

test.each([
  ['at once', []],
  ['after a forfeit', ['Anna owes dropped']],
])('a withdrawal that is taken back %s leaves the game as it was', (_, meanwhile) => {
  const hall = atOneTable().play(...BEN_BEHIND, '641');
  const table = () => hall.view.players.map(({ name, deckels, legs, hand }) => [name, deckels, legs, hand]);
  const before = table();
  expect(kinds(hall, withdrawal(hall, 'Ben'))).toEqual(['withdrawn', 'hands-dropped', 'game-forfeited']);
  hall.withdraw('Ben').play(...meanwhile);
  expect(
    hall
      .restart()
      .ask(entry('Ben'))
      .consequences.map(({ kind }) => kind),
  ).toEqual(['back', 'game-restored']);
  expect(table()).toEqual(before);
});

test.each([
  ['a finalist', () => atOneTable().play(...TO_THE_FINAL)],
  ['one of two', () => semiFinals().play(...BEN_BEHIND)],
])('so does that of %s, which had ended it', (_, playing) => {
  const hall = playing();
  const [{ players }, { cup }] = [hall.view, hall];
  expect(hall.withdraw('Ben').view.phase).toBe('over');
  expect([hall.enter('Ben').view.players, hall.cup]).toEqual([players, cup]);
});

test('once the others have played on, he keeps his leg and deckels, and has lost that game', () => {
  const hall = atOneTable()
    .play(...BEN_BEHIND)
    .withdraw('Ben')
    .play('Anna loses to 115')
    .enter('Ben');
  hall.play('Cleo loses to 111', 'Cleo loses to 111');
  expect([hall.tallies(1)[1], places(hall)]).toEqual(['Ben 1-2-25', '1 Anna, 2 Cleo, 3 Ben']);
});

test('a table can undo neither a withdrawal nor its way back into a game with the leaver', () => {
  const hall = atOneTable({ games: 2 })
    .play(...BEN_BEHIND)
    .withdraw('Ben');
  expect(hall.send('undo').why).toBe('withdrawn');
  expect(hall.enter('Ben').send('redo').why).toBe('line-up');
  hall.play('Ben loses to 111').withdraw('Ben').play('undo');
  expect(hall.send('undo').why).toBe('withdrawn');
  expect(hall.play('rematch').namesAt(1)).toBe('Anna Cleo');
});

test('someone who is knocked out can withdraw, and take that back', () => {
  const hall = semisPlayed().seat('Anna Cleo').order('start');
  const { cup } = hall;
  expect(hall.withdraw('Ben').enter('Ben').cup).toEqual(cup);
});

test('a leaver’s losses stay with his team, and a no-show is no part of it', () => {
  const people = Object.entries({ A: 'Dunes', B: 'Dunes', C: 'Jetty', D: 'Jetty' }).map(([name, team]) => ({
    name,
    team,
  }));
  const hall = new Hall().order(planned({ format: 'rounds', tableSize: 4 }), { type: 'enter', people });
  hall
    .seat('A B C D')
    .order('start')
    .withdraw('D')
    .play('1 starts', 'C loses to 115', 'B loses to 111', 'B loses to 111');
  expect(hall.withdraw('B').cup.teams).toMatchObject([
    { id: 'Jetty', members: 1, lost: 0 },
    { id: 'Dunes', members: 2, lost: 0.5 },
  ]);
});

test('deckels set by hand count as received', () => {
  const hall = atOneTable().play(
    '1 starts',
    'Anna loses to 115',
    'set piles 7-0-4',
    'Ben loses to 111',
    'Ben loses to 111',
  );
  expect(hall.tallies(1)).toEqual(['Anna 0-0-7', 'Ben 1-2-0', 'Cleo 0-0-4']);
});

test('a corrected result reaches the league and Tonight, and outlasts its tournament', async () => {
  const hall = atOneTable().play(...lostBy('Ben'));
  const blamed = async () => {
    const [league, tonight] = [
      await hall.host.history.league({ from: null, to: null }),
      await hall.host.history.tonight(),
    ];
    return [
      ...league.rows
        .filter(({ losses, legs }) => losses + legs > 0)
        .map(({ name, losses, legs }) => `${name} ${losses}-${legs}`),
      ...tonight.rows.filter(({ beer }) => beer.owed > 0).map(({ name }) => name),
    ];
  };
  const corrected = slip(hall, 'Anna 1-2-0, Ben 0-0-0, Cleo 0-0-1');
  expect(await blamed()).toEqual(['Ben 1-2', 'Ben']);
  hall.order(corrected);
  expect(await blamed()).toEqual(['Anna 1-2', 'Anna']);
  hall.order({ ...corrected, tallies: null });
  expect(await blamed()).toEqual(['Ben 1-2', 'Ben']);
  hall.order(corrected, 'finish', 'close', planned()).restart();
  expect(await blamed()).toEqual(['Anna 1-2', 'Anna']);
});

test('a qualifier who leaves after the draw is replaced by the next best, until he comes back', () => {
  const hall = semisPlayed().seat('Anna Cleo');
  expect(foreseen(hall, withdrawal(hall, 'Anna'))).toContainEqual({ kind: 'now-through', names: ['Ben'] });
  expect(drawn(hall.withdraw('Anna'))).toEqual(['Ben', 'Cleo']);
  expect(drawn(hall.enter('Anna'))).toEqual(['Anna', 'Cleo']);
});

function threeAndTwo(lines) {
  const hall = new Hall().order(planned()).enter('A', 'B', 'C', 'D', 'E').seat('A B C | D E').order('start');
  return hall.order(slip(hall, lines)).slip(2, { D: 1, E: 2 }).seat('A D');
}

test('a withdrawal says whom it moves, and that it takes the draw back', () => {
  const hall = new Hall().order(planned()).enter('A', 'B', 'C', 'D', 'E').seat('A B C | D E');
  expect(foreseen(hall, withdrawal(hall, 'D'))).toContainEqual({ kind: 'moved', names: ['C'], table: 2 });
  expect(kinds(hall.withdraw('D'), withdrawal(hall, 'A'))).toEqual(['struck-off', 'draw-cancelled']);
});

test('after “keep the draws”, only those in the next round are through', () => {
  const hall = threeAndTwo('A 0-0-1, B 0-0-2, C 1-2-3').order('start');
  hall.order(slip(hall, 'A 0-0-2, B 0-0-1, C 1-2-3'));
  expect([through(hall, 1), hall.cup.standings.filter((row) => row.through)]).toEqual([['A', 'D'], []]);
});

test('drawing again over a tie that a correction has left leads to its roll-off', () => {
  const hall = threeAndTwo('A 0-0-1, B 0-0-2, C 1-2-3');
  hall.order(slip(hall, 'A 0-0-1, B 0-0-1, C 1-2-3'));
  expect(kinds(hall, { type: 'draw' })).toEqual(['draw-cancelled', 'roll-off-due']);
  expect(hall.order('draw').cup.ties).toMatchObject([{ over: 'through', table: 1 }]);
});

test('an entry says when it gives no seat, takes the draw back, or only changes a namesake’s team', () => {
  const hall = new Hall().order(planned({ rules: 'knoble', tableSize: 5, house: {} }), entry('A', 'Dunes'));
  expect(foreseen(hall, entry('a', 'Jetty'))).toEqual([
    { kind: 'already-entered', names: ['A'] },
    { kind: 'team-changed', name: 'A', from: 'Dunes', to: 'Jetty' },
  ]);
  expect(kinds(hall.enter('B', 'C', 'D', 'E').order('draw'), entry('F'))).toEqual(['entered', 'draw-cancelled']);
  expect(kinds(atOneTable({ format: 'rounds' }).play(...lostBy('Ben')), entry('F'))).toEqual(['waiting', 'late']);
});

test('someone who waits for a chair takes one that comes free when he is entered again', () => {
  const plan = planned({ format: 'rounds', rules: 'knoble', tableSize: 5, house: {} });
  const hall = new Hall().order(plan).enter('A', 'B', 'C', 'D', 'E').order('draw', 'start').enter('F');
  expect(kinds(hall, entry('F'))).toEqual(['already-entered']);
  expect(hall.withdraw('A').ask(entry('F')).consequences).toEqual([{ kind: 'seated', names: ['F'], table: 1 }]);
  expect(hall.restart().namesAt(1).split(' ').sort()).toEqual(['B', 'C', 'D', 'E', 'F']);
});

test('a correction says that it takes the podium down', () => {
  const hall = atOneTable()
    .play('1 starts', 'Anna loses to 115', 'Ben loses to 111', 'Ben loses to 111')
    .order('finish');
  expect(kinds(hall, slip(hall, 'Anna 1-2-0, Ben 0-0-0, Cleo 0-0-1'))).toEqual(['podium-down']);
});

test('a discarded game is told of, and takes no more dice', () => {
  const hall = semisPlayed().seat('Anna Cleo').order('start').play('1 starts');
  const told = hall.ask(slip(hall, 'Anna 1-2-0, Ben 0-0-0', { discardLater: true }));
  expect(told.consequences).toEqual([{ kind: 'game-uncounted', table: 1 }]);
  expect(hall.restart().send('641').why).toBe('discarded');
  expect(hall.seat('Ben Cleo').order('start').play('1 starts', '641').view.toPlay).toBe(2);
});

test('starting a round says which game it puts aside', () => {
  const hall = new Hall().play('new namibia X Y', '1 starts', '641').order(planned()).enter('A', 'B').order('draw');
  expect(foreseen(hall, { type: 'start' })).toEqual([{ kind: 'game-abandoned', table: 1 }]);
});

test.each([
  ['Anna 0-0-1, Ben 0-1-2, Cleo 0-0-3', 'slip-losers'],
  ['Anna 1-1-1, Ben 1-1-2, Cleo 0-0-3', 'slip-losers'],
  ['Anna 1-2-1, Ben 0-2-2, Cleo 0-2-3', 'slip-legs'],
  ['Anna 1-2-9999, Ben 0-0-2, Cleo 0-0-3', 'slip-deckels'],
  ['Anna 1-2-1-1, Ben 0-0-2, Cleo 0-0-3', 'slip-missed'],
  ['Anna 1-1-90, Ben 0-1-80, Cleo 0-0-0-1', undefined],
])('the slip "%s" for one game meets with %s', (lines, why) => {
  const hall = atOneTable();
  expect(hall.ask(slip(hall, lines)).why).toBe(why);
});

test('a slip may have fewer games once time is called, and the rest are charged', () => {
  const hall = atOneTable({ games: 2 });
  const short = slip(hall, 'Anna 1-2-0, Ben 0-0-0, Cleo 0-0-1');
  expect(hall.ask(short).why).toBe('slip-losers');
  expect(hall.order({ type: 'call-time', atOnce: false }, short).tallies(1)[1]).toBe('Ben 0.33-0.67-8.67');
});

test('closing returns the TV to the board, whatever was picked for it', () => {
  const hall = atOneTable();
  hall.call('setPreferences', { show: 'standings' });
  expect(hall.order('close').host.venue).toMatchObject({ event: null, preferences: { show: 'auto' } });
});

test('a finalist can’t leave at the table', () => {
  expect(
    atOneTable()
      .play(...TO_THE_FINAL)
      .send('Ben leaves').why,
  ).toBe('line-up');
});

test('a finalist who withdraws takes a whole bank', () => {
  const hall = atOneTable({ games: 2 })
    .play(...TO_THE_FINAL)
    .withdraw('Ben')
    .play('rematch');
  expect(hall.ask(entry('Ben')).consequences.map(({ kind }) => kind)).toEqual(['back', 'loss-stays']);
  expect(hall.tallies(1)[1]).toBe('Ben 1-1-13');
});

test.each([
  ['the round is bought', TO_THE_FINAL, 'bought'],
  ['Danger Mouse is named', BEN_BEHIND, { type: 'danger-mouse', seat: 1 }],
])('a withdrawal can still be taken back after %s', (_, before, meanwhile) => {
  const hall = atOneTable().play(...before);
  const table = () => [hall.view.phase, hall.view.players.map(({ name, deckels, legs }) => [name, deckels, legs])];
  const was = table();
  hall.withdraw('Ben').play(meanwhile).enter('Ben');
  expect(table()).toEqual(was);
});

test('someone whose chair has been taken sits down again, and the table plays on', () => {
  const hall = atOneTable().play('1 starts', '221').withdraw('Ben').enter('Eva');
  expect(hall.ask(entry('Ben')).consequences).toEqual([{ kind: 'back', names: ['Ben'] }]);
  expect(hall.play('641').namesAt(1)).toBe('Anna Cleo Eva Ben');
});

test('a latecomer who gets a seat after all has missed nothing on the slip', () => {
  const hall = atOneTable().play('1 starts', '221').enter('Eva').withdraw('Ben');
  expect([hall.namesAt(1), hall.restart().heat(1).lines.at(-1).missed]).toEqual(['Anna Cleo Eva', 0]);
});

test('coming back a round later doesn’t lower what the games that he deserted cost', () => {
  const hall = new Hall().order(planned({ format: 'rounds', rounds: 3, games: 3 }));
  hall.enter('Anna', 'Ben', 'Cleo', 'Dirk').seat('Anna Ben | Cleo Dirk').order('start').withdraw('Ben');
  hall.playAt(2, ...lostBy('Cleo'), 'rematch', ...lostBy('Cleo'), 'rematch', ...lostBy('Cleo'));
  hall.order('draw', 'start').enter('Ben');
  expect(hall.cup.rounds[0].heats[0].seats[1]).toMatchObject({ name: 'Ben', lost: 3 });
});

test('someone who leaves after a round in which he took nothing is no no-show', () => {
  const hall = atOneTable().play('1 starts', '641', '652', '221').withdraw('Ben');
  hall.play('Anna loses to 111', 'Anna loses to 111');
  expect(hall.cup.standings.at(-1)).toMatchObject({ name: 'Ben', noShow: false });
});

test('a slip may blame a leaver, and the table can’t then undo the game', async () => {
  const hall = atOneTable().play('1 starts', 'Anna loses to 115').withdraw('Ben');
  hall.play('Anna loses to 111', 'Anna loses to 111');
  hall.order(slip(hall, 'Anna 0-0-5, Ben 1-2-0-0, Cleo 0-0-0'));
  const { rows } = await hall.host.history.league({ from: null, to: null });
  expect(rows.filter(({ losses }) => losses > 0).map(({ name }) => name)).toEqual(['Ben']);
  expect(hall.send('undo').why).toBe('on-slip');
});

test('a round that was bought stays bought when a slip clears its buyer', async () => {
  const hall = atOneTable().play(...lostBy('Ben'), 'bought');
  hall.order(slip(hall, 'Anna 1-2-0, Ben 0-0-0, Cleo 0-0-1'));
  const { rows } = await hall.host.history.tonight();
  const beer = (name) => rows.find((row) => row.name === name).beer;
  expect([beer('Anna'), beer('Ben')]).toMatchObject([{ owed: 1 }, { owed: 0, paid: 1 }]);
  expect(hall.host.venue.event.heats[0].endedBy).toBe('correction');
});

test('a change of seats after a withdrawal is kept', () => {
  const hall = atOneTable()
    .play(...BEN_BEHIND)
    .withdraw('Ben')
    .play('Anna moves to 2');
  expect(hall.enter('Ben').namesAt(1)).toBe('Cleo Anna');
});
