import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { order } from '../../../../electron/host/tournament/format';
import { contentsOf, copyOf, journalsOf, ROOT } from '../../folder';
import { asking } from '../../page';
import { linesOf } from '../../pub';
import { Hall, lostBy, planned, semisPlayed } from './hall';

// Never write it afresh: add another beside it.
const FIXTURE = path.join(ROOT, 'tests/fixtures/tournament-1');
const ITS_TOKEN = 'cEq-OCR_6MbM-yo6gDNL0d6QQYcpMqB2';

function opened(fixture = FIXTURE) {
  return new Hall(copyOf(fixture));
}

const places = ({ cup }) => cup.standings.map(({ place, name, received }) => `${place} ${name} ${received}`);

test('a stored tournament and a paired device open as they were left, with nothing reported and no journal rewritten', () => {
  const hall = opened();
  expect(hall.cup).toMatchObject({ plan: { title: 'Herbstpokal' }, stage: 'closed' });
  expect(places(hall)).toEqual([
    '1 Zoë 4',
    '2 Anna 9',
    '3 Jürgen 0',
    '4 Dirk 4',
    '5 Cleo 5',
    '6 Gerd 0',
    'null Fritz 13',
  ]);
  expect(hall.host.pairing.recognise(ITS_TOKEN, 'a script')).toMatchObject({ kind: 'script', table: 2 });
  expect([hall.notices, journalsOf(hall.data)]).toEqual([[], journalsOf(FIXTURE)]);
});

test('one of format 2 opens with its charges, and its corrected result counts in the league', async () => {
  const fixture = path.join(ROOT, 'tests/fixtures/tournament-2');
  const hall = opened(fixture);
  expect(hall.cup.standings.map(({ place, name, lost }) => `${place} ${name} ${lost}`)).toEqual([
    '1 Ben 0',
    '2 Cleo 0.25',
    '3 Dirk 0.75',
    '4 Anna 1',
    '5 Eva 1',
    'null Finn 0',
  ]);
  const { rows } = await hall.host.history.league({ from: null, to: null });
  expect(rows.filter(({ losses }) => losses > 0).map(({ name }) => name)).toEqual(['Anna']);
  expect([hall.notices, journalsOf(hall.data)]).toEqual([[], journalsOf(fixture)]);
});

test('a tournament of format 1 keeps its rules, by which an unplayed game costs nothing', () => {
  const hall = new Hall().order(planned({ format: 'rounds', rounds: 1 })).enter('Anna', 'Ben', 'Cleo', 'Dirk');
  hall.restart(() =>
    fs.writeFileSync(
      hall.tournamentJournal,
      fs.readFileSync(hall.tournamentJournal, 'utf8').replace('"format":2', '"format":1'),
    ),
  );
  hall
    .seat('Anna Ben | Cleo Dirk')
    .order('start')
    .play(...lostBy('Ben'))
    .order({ type: 'call-time', atOnce: true });
  expect(hall.restart().tallies(2)).toEqual(['Cleo 0-0-0', 'Dirk 0-0-0']);
});

test('in one of format 1, deckels set by hand don’t count, so that an upgrade can’t change its winner', () => {
  const hall = new Hall().order(planned()).enter('Anna', 'Ben', 'Cleo');
  hall.restart(() =>
    fs.writeFileSync(
      hall.tournamentJournal,
      fs.readFileSync(hall.tournamentJournal, 'utf8').replace('"format":2', '"format":1'),
    ),
  );
  hall.seat('Anna Ben Cleo').order('start').play('1 starts', 'Cleo loses to 112', 'set piles 5-0-2');
  expect(hall.play('Ben loses to 111', 'Ben loses to 111').tallies(1)).toEqual([
    'Anna 0-0-0',
    'Ben 1-2-0',
    'Cleo 0-0-2',
  ]);
});

test('one from a newer release is left alone', () => {
  const hall = new Hall().order(planned());
  const newer = fs.readFileSync(hall.tournamentJournal, 'utf8').replace('"format":2', '"format":3');
  expect(() => hall.restart(() => fs.writeFileSync(hall.tournamentJournal, newer))).toThrow(/newer/);
  expect(fs.readFileSync(hall.tournamentJournal, 'utf8')).toBe(newer);
});

test('it holds every order that a journal can', () => {
  const stored = linesOf(opened().tournamentJournal).slice(1);
  const known = order.options.flatMap(({ shape }) => [...shape.type.values]);
  expect(new Set(stored.map((line) => line.order.type))).toEqual(new Set(known));
});

test('an erased name leaves earlier tournaments too, and their damaged copies', async () => {
  const hall = opened();
  const id = hall.idOf('Anna');
  fs.writeFileSync(
    `${hall.tournamentJournal}.damaged`,
    fs.readFileSync(hall.tournamentJournal, 'utf8').replace('"enter",', '"enter'),
  );
  hall.order(planned()).enter('Anna', 'Cleo');

  await asking(hall, 'erasePerson', { id });

  expect(JSON.stringify(contentsOf(hall.data))).not.toContain('Anna');
  hall.restart(() => fs.rmSync(path.join(hall.data, 'tournaments/000002.jsonl')));
  expect([hall.notices, places(hall).slice(0, 2)]).toEqual([[], ['1 Zoë 4', '2 Former player 1 9']]);
});

test('an entrant who is erased keeps his place, and plays on under the stand-in', async () => {
  const hall = semisPlayed();
  await asking(hall, 'erasePerson', { id: hall.idOf('Anna') });
  hall.order('draw', 'start').play(...lostBy('Cleo'));
  expect(places(hall)[0]).toBe('1 Former player 1 0');
  expect(JSON.stringify(contentsOf(hall.data))).not.toContain('Anna');
});
