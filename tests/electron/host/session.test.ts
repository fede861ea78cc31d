import { expect, test } from 'vitest';
import { openSession } from '../../../electron/host/session';
import { Pub, START } from '../pub';

function page(pub, role = { kind: 'operator' }) {
  const messages = [];
  const { receive, close } = openSession(pub.host, role, (message) => messages.push(message));
  const call = (name, input) => {
    receive({ number: 1, name, input });
    return messages.pop().result;
  };
  return { messages, call, close };
}

const CALLS = {
  watch: { table: 1 },
  command: { table: 1, command: { type: 'cocked' } },
  setEntryMode: { table: 1, mode: 'throws' },
  dismissNotices: {},
};

test.each([
  [{ kind: 'watcher' }, ['watch']],
  [{ kind: 'scorer', table: 2 }, ['watch']],
  [{ kind: 'scorer', table: 1 }, ['watch', 'command', 'setEntryMode']],
  [{ kind: 'operator' }, ['watch', 'command', 'setEntryMode', 'dismissNotices']],
])('at table 1, %j may call %j', (role, allowed) => {
  const pub = new Pub().play(...START);
  const { call } = page(pub, role);
  for (const [name, input] of Object.entries(CALLS)) {
    expect(call(name, input).code, name).toBe(allowed.includes(name) ? undefined : 'forbidden');
  }
  expect(pub.view.rev).toBe(allowed.includes('command') ? 3 : 2);
});

test.each([
  ['toString', {}],
  ['watch', undefined],
  ['watch', { table: 201 }],
  ['command', { table: 1 }],
  [
    'command',
    { table: 1, command: { type: 'new-game', rules: 'knoble', players: ['A', 'B'], house: { hum: undefined } } },
  ],
  ['setEntryMode', { table: 1, mode: 'dice' }],
])('%s with %j is a bad command', (name, input) => {
  expect(page(new Pub()).call(name, input).code).toBe('bad-command');
});

test('a page hears of changes at the tables it watches, and of nothing else', () => {
  const pub = new Pub().play(...START);
  const { call, messages, close } = page(pub);
  call('watch', { table: 1 });

  pub.playAt(2, ...START);
  pub.send('rematch');
  pub.send('633', { id: 'twice' });
  pub.send('633', { id: 'twice' });
  pub.play('undo', 'redo');
  close();
  pub.play('641');

  expect(messages.map(({ table, events }) => [table.rev, events])).toEqual([
    [3, [{ type: 'hum' }]],
    [4, []],
    [5, []],
  ]);
});

test('every page hears of a change to the venue', () => {
  const pub = new Pub();
  const { messages } = page(pub, { kind: 'watcher' });
  page(pub).call('setEntryMode', { table: 3, mode: 'throws' });
  expect(messages).toEqual([{ kind: 'venue', venue: { demo: false, entryModes: { 3: 'throws' }, notices: [] } }]);
});
