import path from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND_TYPES } from '../../../../engine/random-commands';
import { contentsOf, copyOf, journalsOf, ROOT } from '../../../folder';
import { linesOf, Pub } from '../../../pub';

// Never write it afresh: add to it until format 1 is released, and after that add another beside it.
const FIXTURE = path.join(ROOT, 'tests/fixtures/data-1');

function opened(fixture = FIXTURE) {
  const data = copyOf(fixture);
  return new Pub(data);
}

const piles = ({ players }) => players.map(({ name, deckels, legs, owes }) => [name, deckels, legs, ...owes].join(' '));

test('the first format opens as it was left, with nothing reported and no journal rewritten', () => {
  const pub = opened();
  expect(pub.host.venue).toMatchObject({ notices: [], entryModes: { 2: 'throws' } });
  expect(pub.view).toMatchObject({ rules: 'schocken', phase: 'round', toPlay: 2, bank: 4, limit: 2 });
  expect(piles(pub.view)).toEqual(['Jürgen 7 0', 'anna 0 0', 'Zoë 0 0']);
  expect(pub.host.tables.view(2)).toMatchObject({
    rules: 'knoble',
    phase: 'round',
    toPlay: 2,
    redo: { name: 'Fritz' },
  });
  expect(piles(pub.host.tables.view(2))).toEqual(['Eva 0 0', 'Fritz 0 0 goats']);
  expect(journalsOf(pub.data)).toEqual(journalsOf(FIXTURE));
});

test('a correction that dropped rounds, and a rematch with a finalist who had left, stay as they were stored', () => {
  const { host, view } = opened(path.join(ROOT, 'tests/fixtures/mended-1'));
  expect(host.venue.notices).toEqual([]);
  expect(view).toMatchObject({ phase: 'play-off', round: 1, toPlay: 2 });
  expect(host.tables.view(2).players.map(({ name, hand }) => [name, hand])).toEqual([
    ['Anna', null],
    ['Ben', null],
    ['Cleo', [6, 4, 1]],
  ]);
});

test('its settings go into the second version whole', () => {
  const [before, after] = [FIXTURE, opened().data].map((data) => JSON.parse(contentsOf(data)['settings.json']));
  expect(before.version).toBe(1);
  expect(after).toMatchObject({ ...before, version: 2 });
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

test('its house rules are kept, and the game that was corrected under them', () => {
  const pub = opened();
  const view = pub.host.tables.view(3);
  expect(pub.host.venue).toMatchObject({ entryModes: { 3: 'screen' }, preferences: { odds: true } });
  expect(pub.host.venue.houseRules).toMatchObject([{ name: 'Zum Löwen', house: view.house }]);
  expect(view).toMatchObject({ phase: 'round', dangerMouse: 3, customs: { name: 'Zum Löwen', buys: 'a round' } });
  expect(view.players[view.starter - 1].turn.thrown).toEqual(linesOf(pub.journal(7, 3)).at(-1).command.dice);

  const ended = pub.playAt(3, 'undo', 'undo').host.tables.view(3);
  expect(piles(ended)).toEqual(['Ines 0 0 phone', 'Gert 0 1', 'Hanna 0 1']);
  expect(linesOf(pub.journal(6, 3)).findLast(({ outcome }) => outcome).outcome.loser).toBe(ended.players[2].id);
});

const ADDED_IN_FORMAT_2 = ['foul', 'took-deckels', 'took-leg', 'lost-game', 'pass'];

test('it holds every command that its format can', () => {
  const pub = opened();
  const lines = [pub.journal(1), pub.journal(2), pub.journal(3), pub.journal(6, 3), pub.journal(8, 4)].flatMap((file) =>
    linesOf(file).slice(1),
  );
  expect(new Set(lines.map(({ command }) => command.type))).toEqual(
    new Set(COMMAND_TYPES.filter((type) => !ADDED_IN_FORMAT_2.includes(type))),
  );
});
