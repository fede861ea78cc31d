import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, freshFolder, ROOT } from '../folder';
import { linesOf, Pub } from '../pub';

// Written by release 0.1.0. Pubs have folders like it, so never write it afresh: add another beside it.
const FIXTURE = path.join(ROOT, 'tests/fixtures/data-1');

function opened() {
  const data = freshFolder();
  fs.cpSync(FIXTURE, data, { recursive: true });
  return new Pub(data);
}

const piles = ({ players }) => players.map(({ name, deckels, legs, owes }) => [name, deckels, legs, ...owes].join(' '));

test('the first format opens as it was left, with nothing reported or rewritten', () => {
  const pub = opened();
  expect(pub.host.venue).toMatchObject({ notices: [], entryModes: { 2: 'throws' } });
  expect(pub.view).toMatchObject({ rules: 'schocken', phase: 'round', toPlay: 2, bank: 4, limit: 2 });
  expect(piles(pub.view)).toEqual(['Jürgen 7 0', 'anna 0 0', 'Zoë 0 0']);
  expect(pub.host.view(2)).toMatchObject({ rules: 'knoble', phase: 'round', toPlay: 2, redo: { name: 'Fritz' } });
  expect(piles(pub.host.view(2))).toEqual(['Eva 0 0', 'Fritz 0 0 goats']);
  expect(contentsOf(pub.data)).toEqual(contentsOf(FIXTURE));
});

test('every game in it still plays to the outcome that it recorded', () => {
  const pub = opened();
  const losers = new Map();
  while (pub.view.undo) {
    const { phase, loser, players, undo } = pub.play('undo').view;
    if (phase === 'over') losers.set(undo.rev, players[loser - 1]?.id ?? null);
  }

  const recorded = [1, 2].flatMap((game) => linesOf(pub.journal(game))).filter(({ outcome }) => outcome);
  expect(recorded).toHaveLength(2);
  for (const { rev, outcome } of recorded) expect(losers.get(rev)).toBe(outcome.loser);
  expect(pub.notices).toEqual([]);
});

test('its players and its ids are still known', () => {
  const pub = opened();
  const { rev } = pub.view;
  expect(pub.send('641', { id: 'pad-1' }).table.rev).toBe(rev);
  expect(pub.play('new namibia Ben Gerd').view.players[0].id).toBe(linesOf(pub.journal(1))[0].players[1].id);
});

test('it holds every command of that release', () => {
  const pub = opened();
  const lines = [1, 2, 3].flatMap((game) => linesOf(pub.journal(game)).slice(1));
  expect([...new Set(lines.map(({ command }) => command.type))].sort().join(' ')).toBe(
    'cocked cover hand hum join leave new-game penalty play-off redo rematch result roll-off served stand starter throw turn undo',
  );
});
