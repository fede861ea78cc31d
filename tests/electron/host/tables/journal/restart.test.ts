import fs from 'node:fs';
import { expect, test } from 'vitest';
import { contentsOf } from '../../../folder';
import { Pub, START, WHOLE_GAME } from '../../../pub';

const rewrite = (file, change) => fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));

test('a restart in mid-turn finds the dice where they were, and writes nothing', () => {
  const pub = new Pub().play(...START, 'Dirk joins', 'Ben owes dropped', '115', 'cover in 2', 'throw 664', 'turn');
  const [view, files] = [pub.view, contentsOf(pub.data)];
  expect(pub.restart().view).toEqual(view);
  expect(contentsOf(pub.data)).toEqual(files);
  expect(pub.play('throw 13').view.players[2].turn).toMatchObject({ kept: [1] });
});

test.each(['rematch', 'new knoble Dirk Eva'])('undo and redo reach through %s, with a restart at each step', (next) => {
  const pub = new Pub();
  const now = () => ({ ...pub.restart().view, rev: 0, redo: null, legal: null });
  const steps = [...WHOLE_GAME, 'Ben owes dropped', next, '1 starts', '641', ...START];
  const views = [now(), ...steps.map((step) => pub.play(step) && now())];

  for (const view of views.slice(0, -1).reverse()) expect(pub.play('undo') && now()).toEqual(view);
  expect(pub.send('undo').code).toBe('nothing-to-undo');
  for (const view of views.slice(1)) expect(pub.play('redo') && now()).toEqual(view);
  expect(pub.send('redo').code).toBe('nothing-to-redo');
});

test('start-up reads only the last two games', () => {
  const pub = new Pub().play(...WHOLE_GAME, ...WHOLE_GAME, ...START);
  const { view } = pub;
  pub.restart(() => fs.writeFileSync(pub.journal(1), 'not a journal'));
  expect(pub.view).toEqual(view);
  expect(pub.notices).toEqual([]);
});

test('a game keeps the switches it started with, whatever the ruleset says now', () => {
  const pub = new Pub().play(...START);
  pub.restart(() => rewrite(pub.journal(1), (text) => text.replace('"deckels":17', '"deckels":15')));
  expect(pub.view.bank).toBe(15);
});

test('order does not come from the clock', () => {
  const pub = new Pub().play(...WHOLE_GAME, ...START);
  const { view } = pub;
  pub.restart(() => rewrite(pub.journal(2), (text) => text.replaceAll(/"time":"\d{4}/g, '"time":"1970')));
  expect(pub.view).toEqual(view);
});

test('older games may be deleted: undo then stops where they ended', () => {
  const pub = new Pub().play(...WHOLE_GAME, ...START);
  pub.restart(() => fs.rmSync(pub.journal(1))).play('undo', 'undo');
  expect(pub.view).toMatchObject({ phase: 'idle', rev: 8 });
});

test('a journal that an editor has saved, with a mark, CRLF and no last line break, goes on', () => {
  const pub = new Pub().play(...START);
  pub.restart(() => rewrite(pub.journal(1), (text) => `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`));
  expect(pub.play('641').restart().view).toMatchObject({ rev: 3, toPlay: 2 });
  expect(pub.notices).toEqual([]);
});
