import path from 'node:path';
import { expect, test } from 'vitest';
import { inspect } from '../../../../../electron/host/backup/upkeep';
import { copyOf, journalsOf, ROOT } from '../../../folder';
import { Pub } from '../../../pub';

// Add to it until format 2 is released, and after that add another beside it.
const FIXTURE = path.join(ROOT, 'tests/fixtures/data-2');

const piles = ({ players }) => players.map(({ name, deckels, legs, owes }) => [name, deckels, legs, ...owes].join(' '));

test('the second format opens as it was left, with a carried forfeit and a play-off that a correction skipped', async () => {
  const data = copyOf(FIXTURE);
  const pub = new Pub(data);
  await inspect(pub.host);
  expect([pub.notices, journalsOf(data)]).toEqual([[], journalsOf(FIXTURE)]);
  expect(piles(pub.view)).toEqual(['Anna 0 0', 'Ben 0 0 dropped']);
  expect(piles(pub.play('undo', 'undo').view)).toEqual(['Anna 0 0', 'Ben 0 1 dropped', 'Cleo 5 0']);
});

test('its second table was scored by what was seen, and is still scored by legs', () => {
  const data = copyOf(FIXTURE);
  const pub = new Pub(data);
  expect(pub.host.tables.view(2)).toMatchObject({ phase: 'roll-off', depth: 'legs' });
  const [anna] = pub.playAt(2, 'undo').host.tables.view(2).players;
  expect([pub.host.tables.view(2).loser, anna.legs]).toEqual([3, 1]);
  expect(piles(pub.playAt(2, 'undo', 'undo').host.tables.view(2))).toEqual(['Anna 3 0', 'Ben 0 0', 'Cleo 4 0']);
});
