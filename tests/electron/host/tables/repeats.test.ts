import { expect, test } from 'vitest';
import { Table } from '../../../../electron/host/tables/table';
import { commandOf } from '../../../engine/notation';
import { Pub, START } from '../../pub';

test('rev goes up by one with each accepted command, through undo, new games and restarts', () => {
  const pub = new Pub();
  const steps = [...START, 'undo', 'undo', 'undo', 'redo', 'new knoble Anna Ben', 'stand', 'cocked'];
  const revs = steps.map((step) => {
    pub.send(step);
    return pub.restart().view.rev;
  });
  expect(revs).toEqual([1, 2, 3, 4, 4, 5, 6, 6, 7]);
});

test.each(['pad-17', 17, 0])('a repeat of the id %j is answered but not applied, after a restart too', (id) => {
  const pub = new Pub().play(...START);
  const { table } = pub.send('633', { id, rev: 2 });
  expect(pub.send('633', { id, rev: 2 })).toEqual({ table, events: [] });
  expect(pub.restart().send('633', { id, rev: 2 })).toEqual({ table, events: [] });
});

test('a repeat does not bring back what was undone, nor undo twice', () => {
  const pub = new Pub().play(...START);
  pub.send('641', { id: 'hand' });
  pub.send('undo', { id: 'undo' });
  const { view } = pub.restart();
  pub.send('641', { id: 'hand' });
  pub.send('undo', { id: 'undo' });
  expect(pub.view).toEqual(view);
});

test('an id of the previous game is still known after a restart', () => {
  const pub = new Pub();
  pub.send(START[0], { id: 'start' });
  pub.play('new knoble Anna Ben').restart();
  expect(pub.send(START[0], { id: 'start' }).table).toMatchObject({ rev: 2, rules: 'knoble' });
});

test('an id is not used up by a refusal, or by another table', () => {
  const pub = new Pub().playAt(2, ...START);
  pub.send('641', { id: 'a' }, 2);
  expect(pub.send('641', { id: 'a' }).code).toBe('wrong-phase');
  expect(pub.send(START[0], { id: 'a' }).table.rev).toBe(1);
});

test('a table remembers its last 1000 ids', () => {
  const table = new Table();
  const cocked = (id) => table.submit({ command: commandOf('cocked'), id }).table.rev;
  table.submit({ command: commandOf(START[0]) });
  for (let id = 0; id <= 1000; id++) cocked(id);
  expect([cocked(1), cocked(0)]).toEqual([1002, 1003]);
});
