import fs from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf, Pub, START, WHOLE_GAME } from '../../../pub';

const ids = ({ players }) => Object.fromEntries(players.map(({ name, id }) => [name, id]));

/** The loser that the journal's last line records: null where it withdraws the outcome, undefined where it is silent. */
function recorded(pub) {
  const { outcome } = linesOf(pub.journal(1)).at(-1);
  return outcome && outcome.players.find(({ id }) => id === outcome.loser).name;
}

const outcomesAfter = (pub, ...steps) => steps.map((step) => recorded(pub.restart().play(step)));

test('a correction is one more line, which names the rev it replaces', () => {
  const pub = new Pub().play(...START, '115', '641');
  const before = fs.readFileSync(pub.journal(1), 'utf8');
  const { view } = pub.play('rev 3 was 113');
  expect(fs.readFileSync(pub.journal(1), 'utf8').startsWith(before)).toBe(true);
  expect(linesOf(pub.journal(1)).slice(5)).toMatchObject([
    { rev: 5, command: { replaces: 3 }, player: ids(view).Anna },
  ]);
  expect(pub.restart().view).toEqual(view);
});

test('one that is refused leaves no trace', () => {
  const pub = new Pub().play(...START, '115', '641');
  const [{ view }, lines] = [pub, linesOf(pub.journal(1))];
  expect(pub.send('rev 3 was nothing').code).toBe('no-longer-fits');
  expect([pub.view, linesOf(pub.journal(1))]).toEqual([view, lines]);
});

test('reopening a game withdraws its outcome, and ending it records one, on undo and redo too', () => {
  const pub = new Pub().play(...WHOLE_GAME);
  expect(outcomesAfter(pub, 'rev 3 was Ben loses to 115', 'undo', 'redo')).toEqual([null, 'Ben', null]);
  expect(outcomesAfter(pub, 'rev 3 was Ben loses to 116', 'undo')).toEqual([undefined, undefined]);
  expect(outcomesAfter(pub, 'rev 3 was Ben loses to 111', 'undo', 'redo')).toEqual(['Ben', null, 'Ben']);
});

test('a correction that leaves the game over supersedes its outcome', () => {
  const pub = new Pub().play(
    ...START,
    'Anna loses to 115',
    'Anna loses to 111',
    'Ben loses to 111',
    'Ben loses to 111',
  );
  expect(outcomesAfter(pub, 'rev 6 was Anna loses to 111', 'undo', 'redo')).toEqual(['Anna', 'Ben', 'Anna']);
  pub.play('rev 3 was Cleo loses to 113');
  expect(
    linesOf(pub.journal(1))
      .at(-1)
      .outcome.players.map(({ received }) => received),
  ).toEqual([0, 0, 3]);
});

test('undo reaches a correction in the game before', () => {
  const pub = new Pub().play(...WHOLE_GAME, 'rev 3 was Anna loses to 111', ...START, ...START).restart();
  pub.play('undo', 'undo', 'undo', 'undo', 'undo');
  expect([recorded(pub), pub.restart().view.loser]).toEqual(['Ben', 2]);
});

test('permanent ids survive a correction and a restart', () => {
  const pub = new Pub().play(...START, 'Drik joins', 'Eva joins', 'Ben becomes Bea', 'Cleo leaves');
  const { Drik, ...others } = ids(pub.view);
  const after = ids(pub.play('rev 3 was Dirk joins').view);
  expect(after).toEqual({ ...others, Dirk: expect.not.stringContaining(Drik) });
  expect(ids(pub.restart().view)).toEqual(after);
  expect(ids(pub.play('new knoble Anna Bea Dirk Eva').view)).toEqual(after);
});

test('someone whom a correction seats is known from then on, though he has left again', () => {
  const pub = new Pub().play(...START, 'Drik joins', 'Drik leaves', 'rev 3 was Dirk joins');
  const { player } = linesOf(pub.journal(1)).at(-1);
  expect(ids(pub.restart().play('Dirk joins').view).Dirk).toBe(player);
});

test('a seat renamed to a regular is that regular', () => {
  const pub = new Pub().play(...START);
  const { Cleo } = ids(pub.view);
  expect(ids(pub.play('new knoble Anna P2', 'P2 becomes cleo').restart().view).cleo).toBe(Cleo);
});
