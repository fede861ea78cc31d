import { expect, test } from 'vitest';
import { asking } from '../../page';
import { Hall, lostBy, planned, semisPlayed } from './hall';

async function sheet(hall, name, language = 'en') {
  const { file } = await asking(hall, 'exportEvent', { sheet: name, language, format: 'csv' });
  return Buffer.from(file, 'base64').toString().trim().split('\r\n');
}

function teamNight() {
  const people = [
    { name: '=1+1', team: '@Home' },
    { name: 'Ben', team: '@Home' },
    { name: 'Cleo', team: 'Salt, Works' },
  ];
  const hall = new Hall().order(planned({ format: 'rounds', rounds: 1 }), { type: 'enter', people });
  return hall.seat('=1+1 Ben Cleo').order('start').slip(1, { '=1+1': 4, Ben: 1, Cleo: 3 }).order('finish');
}

test('each sheet keeps names and teams as text', async () => {
  const hall = teamNight();
  expect((await sheet(hall, 'draw')).slice(1)).toEqual([
    "1,1,1,'=1+1,'@Home",
    "1,1,2,Ben,'@Home",
    '1,1,3,Cleo,"Salt, Works"',
  ]);
  expect((await sheet(hall, 'results')).slice(1)).toEqual([
    "1,Ben,'@Home,0,0,1,Champion",
    '2,Cleo,"Salt, Works",0,0,3,',
    "3,'=1+1,'@Home,1,0,4,",
  ]);
  expect((await sheet(hall, 'tables')).at(-1)).toBe("1,1,3,'=1+1,'@Home,1,0,4,");
  expect((await sheet(hall, 'teams'))[2]).toMatch(/^2,'@Home,2,0\.50?,0\.0+,2\.50?$/);
});

test('a German sheet has semicolons and decimal commas', async () => {
  expect((await sheet(teamNight(), 'teams', 'de'))[2]).toMatch(/^2;'@Home;2;.*;"2,50?"$/);
});

test('the draw is the latest, and the tables are those that have started', async () => {
  const hall = semisPlayed().seat('Cleo Anna');
  expect((await sheet(hall, 'draw')).slice(1)).toEqual(['2,1,1,Cleo,', '2,1,2,Anna,']);
  expect((await sheet(hall, 'tables')).slice(1).map((row) => row.split(',', 4).join(' '))).toEqual([
    '1 1 1 Anna',
    '1 1 2 Ben',
    '1 2 1 Cleo',
    '1 2 2 Dirk',
  ]);
});

test('a no-show has no figures, and a leaver only those that he took', async () => {
  const hall = new Hall().order(planned({ format: 'rounds', tableSize: 4, games: 2 }));
  hall.enter('Anna', 'Ben', 'Cleo', 'Dirk').seat('Anna Ben Cleo Dirk').order('start').withdraw('Dirk');
  hall
    .play(...lostBy('Cleo'))
    .withdraw('Cleo')
    .play('rematch', ...lostBy('Ben'))
    .order('draw', 'start');
  expect((await sheet(hall, 'results')).slice(-2)).toEqual([',Cleo,,1,2,0,Withdrawn', ',Dirk,,,,,Did not play']);
});

test('with no tournament there is no sheet', () => {
  expect(new Hall().call('exportEvent', { format: 'csv', sheet: 'draw', language: 'en' }).why).toBe('none-open');
});
