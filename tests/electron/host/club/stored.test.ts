import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { copyOf, ROOT } from '../../folder';
import { asking } from '../../page';
import { Pub } from '../../pub';

// Never write it afresh: add another beside it. It has each type of entry, and a game played while the book was paused.
const FIXTURE = path.join(ROOT, 'tests/fixtures/club-1');
const bookIn = (data) => fs.readFileSync(path.join(data, 'club-book.jsonl'), 'utf8');

test('a stored book opens with its balances, its till and its past, and is not rewritten', async () => {
  const data = copyOf(FIXTURE);
  const pub = new Pub(data);
  const { accounts, till } = await asking(pub, 'cashReport', {});
  expect(accounts.map(({ name, owes }) => `${name} ${owes}`)).toEqual(['Anna 650', 'Ben 50']);
  expect(till).toMatchObject({ payments: 380, donations: 1000, spending: -450, after: 930, elsewhere: 500 });
  const { rows } = await asking(pub, 'league', {});
  expect(rows.map(({ name, games, losses }) => `${name} ${games} ${losses}`)).toEqual(['Anna 5 2', 'Ben 5 3']);
  expect([pub.notices, bookIn(data)]).toEqual([[], bookIn(FIXTURE)]);
});
