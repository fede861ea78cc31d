import fs from 'node:fs';
import { expect, test } from 'vitest';
import { asking } from '../../page';
import { START } from '../../pub';
import { Hall, lostBy, planned, semiFinals, semisPlayed } from './hall';

const names = (hall) => hall.cup.entrants.map(({ name }) => name);
const regular = (hall, name) => hall.host.settings.current.roster.find((person) => person.name === name).id;

test('a regular is entered as himself, with his team, and a stranger joins the roster', () => {
  const hall = new Hall().play(...START);
  hall.call('changePerson', { id: regular(hall, 'Anna'), team: 'Dunes' });
  hall.order(planned()).enter('ANNA', 'eva', 'Eva');
  expect(hall.cup.entrants).toMatchObject([
    { id: regular(hall, 'Anna'), name: 'Anna', team: 'Dunes' },
    { id: regular(hall, 'Eva'), team: null },
  ]);
});

test('someone who comes back keeps the team that he entered with', () => {
  const hall = semiFinals().order({ type: 'enter', people: [{ name: 'Anna', team: 'Jetty' }] });
  hall.order({ type: 'withdraw', id: hall.idOf('Anna') }).enter('Anna');
  expect(hall.cup.entrants[0]).toMatchObject({ team: 'Jetty', left: null });
});

test('a new name shows at the table, in the standings and in the next round', () => {
  const hall = semiFinals();
  hall.call('changePerson', { id: hall.idOf('Anna'), name: 'Annie' });
  expect([hall.namesAt(1), names(hall)[0]]).toEqual(['Annie Ben', 'Annie']);
  hall
    .play(...lostBy('Ben'))
    .playAt(2, ...lostBy('Dirk'))
    .restart()
    .seat('Annie Cleo')
    .order('start');
  expect(hall.namesAt(1)).toBe('Annie Cleo');
});

test('someone merged into a regular plays on, and is not entered again under that name', () => {
  const hall = semisPlayed().playAt(3, 'new namibia Annie Eva');
  hall.call('mergePeople', { from: hall.idOf('Anna'), into: regular(hall, 'Annie') });
  expect(names(hall.enter('Annie'))).toEqual(['Anna', 'Ben', 'Cleo', 'Dirk']);
  expect(
    hall
      .seat('Anna Cleo')
      .order('start')
      .play(...lostBy('Cleo'))
      .tallies(1),
  ).toEqual(['Anna 0-0-0', 'Cleo 1-2-0']);
});

test('two entrants who are merged keep a seat each', () => {
  const hall = semisPlayed();
  hall.call('mergePeople', { from: hall.idOf('Anna'), into: hall.idOf('Cleo') });
  expect(hall.seat('Anna Cleo').order('start').namesAt(1)).toBe('Anna Cleo');
});

test('entrants keep their ids when the roster is lost and made again', () => {
  const hall = new Hall().order(planned()).enter('Anna', 'Ben').seat('Anna Ben');
  hall.restart(() => fs.rmSync(hall.settingsFile)).playAt(3, ...START);
  hall
    .order('start')
    .restart()
    .play(...lostBy('Ben'));
  expect(hall.tallies(1)).toEqual(['Anna 0-0-0', 'Ben 1-2-0']);
});

test('two entrants are merged only once one is withdrawn', async () => {
  const hall = new Hall().order(planned()).enter('Anna', 'Ben', 'Benny');
  const [from, into] = ['Benny', 'Ben'].map((name) => hall.idOf(name));
  expect(await asking(hall, 'mergePeople', { from, into })).toEqual({ code: 'both-entered' });
  expect(await asking(hall.order({ type: 'withdraw', id: from }), 'mergePeople', { from, into })).toEqual({});
});
