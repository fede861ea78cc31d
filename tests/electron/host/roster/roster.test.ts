import { expect, test } from 'vitest';
import { asking } from '../../page';
import { Pub } from '../../pub';
import { idOf, league, lostBy } from '../records/nights';

const change = (pub, name, fields) => asking(pub, 'changePerson', { id: idOf(pub, name), ...fields });
const merge = (pub, from, into) => asking(pub, 'mergePeople', { from: idOf(pub, from), into: idOf(pub, into) });
const regulars = async (pub) => (await asking(pub, 'regulars')).people.map(({ name }) => name);

test('a new name reaches old games and the table, and frees the old one', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  await change(pub, 'Ben', { name: 'Benno' });
  expect(pub.view.players[1].name).toBe('Benno');
  pub.restart().play(...lostBy('Ben', 'Ben Benno'));
  expect(await league(pub)).toEqual(['Anna 0/1', 'Cleo 0/1', 'Benno 1/2', 'Ben 1/1']);
});

test('a name that someone else has, in any case or as another spelling, is refused', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  await merge(pub, 'Cleo', 'Anna');
  for (const name of ['ANNA', 'cleo'])
    expect(await change(pub, 'Ben', { name })).toEqual({ code: 'person-exists', name: 'Anna' });
  expect(await change(pub, 'Ben', { name: 'BEN' })).toEqual({});
});

test('merged spellings are one person in past and later games, until they are separated', async () => {
  const pub = new Pub().play(...lostBy('Ana', 'Ana Ben'), ...lostBy('Ben', 'Anna Ben'));
  const ana = idOf(pub, 'Ana');
  await merge(pub, 'Ana', 'Anna');
  expect(await league(pub.restart().play(...lostBy('Ben', 'ana Ben')))).toEqual(['Anna 1/3', 'Ben 2/3']);
  expect((await asking(pub, 'roster')).people).toMatchObject([{ name: 'Anna', games: 3 }, { name: 'Ben' }]);
  await asking(pub, 'separatePerson', { id: ana });
  expect(await league(pub)).toEqual(['Anna 0/1', 'Ana 1/2', 'Ben 2/3']);
});

test('nobody is merged with himself, or with someone who has gone', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  expect((await merge(pub, 'Ben', 'Ben')).code).toBe('same-person');
  expect((await asking(pub, 'mergePeople', { from: 'x', into: idOf(pub, 'Ben') })).code).toBe('no-such-person');
});

test('the regulars are those who play most, less the retired, whose figures stand', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Dirk', 'Cleo Dirk'));
  expect(await regulars(pub)).toEqual(['Cleo', 'Anna', 'Ben', 'Dirk']);
  await change(pub, 'Ben', { retired: true });
  expect(await regulars(pub)).toEqual(['Cleo', 'Anna', 'Dirk']);
  expect(await league(pub)).toContain('Ben 1/1');
});
