import { expect, test } from 'vitest';
import { page } from '../page';
import { Pub, START } from '../pub';

const SET = { name: 'Ours', rules: 'knoble' };
const ECHO = { rev: 2, draft: { dice: [6], throws: null, keep: null }, sheet: null, refusal: null };

const WATCHING = {
  watch: { table: 1 },
  log: { table: 1, page: 0 },
  media: { id: '0'.repeat(32) },
  offerSound: { table: 1, page: 'board' },
};
const SCORING = {
  ...WATCHING,
  command: { table: 1, command: { type: 'cocked' } },
  setEntryMode: { table: 1, mode: 'screen' },
  echo: { table: 1, echo: ECHO },
  viewBefore: { table: 1, rev: 2 },
  viewAfterLeave: { table: 1, seat: 1 },
  preview: { table: 1, correction: { type: 'correct', replaces: 2, with: null } },
  pauseDice: { table: 1, paused: true },
  discardReading: { table: 1 },
};
const CALLS = {
  ...SCORING,
  dismissNotices: {},
  firstStart: {},
  setPreferences: { odds: true },
  setMedia: { slot: 'logo', file: null },
  saveHouseRules: { set: SET },
  exportHouseRules: { set: SET },
  importHouseRules: { file: btoa(JSON.stringify({ knobel: 'house-rules', version: 1, ...SET })) },
  deleteHouseRules: { name: 'Ours' },
  diceDevices: {},
  setDice: { table: 1, choice: null },
};

test.each([
  [{ kind: 'watcher' }, Object.keys(WATCHING)],
  [{ kind: 'scorer', table: 2 }, Object.keys(WATCHING)],
  [{ kind: 'scorer', table: 1 }, Object.keys(SCORING)],
  [{ kind: 'operator' }, Object.keys(CALLS)],
])('at table 1, %j may call %j', (role, allowed) => {
  const pub = new Pub().play(...START);
  const { call } = page(pub, role);
  for (const [name, input] of Object.entries(CALLS)) {
    expect(call(name, input).code, name).toBe(allowed.includes(name) ? undefined : 'forbidden');
  }
  expect(pub.view.rev).toBe(allowed.includes('command') ? 3 : 2);
});

test.each([{ kind: 'watcher' }, { kind: 'scorer', table: 1 }])('%j may not list the serial ports', (role) => {
  expect(page(new Pub(), role).call('dicePorts', {}).code).toBe('forbidden');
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
  ['setPreferences', { odds: 'yes' }],
  ['echo', { table: 1, echo: { ...ECHO, draft: { dice: [7] } } }],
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

  expect(messages.filter(({ kind }) => kind === 'table').map(({ table, events }) => [table.rev, events])).toEqual([
    [3, [{ type: 'hum' }]],
    [4, []],
    [5, []],
  ]);
});

test('every page hears of a change to the venue', () => {
  const pub = new Pub();
  const { messages } = page(pub, { kind: 'watcher' });
  page(pub).call('setEntryMode', { table: 3, mode: 'throws' });
  expect(messages).toEqual([{ kind: 'venue', venue: pub.host.venue }]);
  expect(pub.host.venue).toMatchObject({ demo: false, entryModes: { 3: 'throws' }, notices: [] });
});

function threeScreens() {
  const pub = new Pub().play(...START);
  const [typist, board, elsewhere] = [1, 1, 2].map((table) => {
    const screen = page(pub);
    screen.call('watch', { table });
    return screen;
  });
  typist.call('echo', { table: 1, echo: ECHO });
  return { pub, typist, board, elsewhere };
}

test('what one screen is typing reaches the table’s others, and changes nothing', () => {
  const { pub, typist, board, elsewhere } = threeScreens();
  expect(board.messages).toMatchObject([{ kind: 'echo', id: 1, echo: ECHO }]);
  expect([typist.messages, elsewhere.messages, pub.view.rev]).toEqual([[], [], 2]);
});

test.each([
  ['closes', (typist) => typist.close()],
  ['reloads', (typist) => typist.call('watch', { table: 1 })],
])('an echo ends when its screen %s', (_, goAway) => {
  const { typist, board } = threeScreens();
  goAway(typist);
  expect(board.messages.slice(1)).toEqual([{ kind: 'echo', id: 1, echo: null }]);
  expect(typist.messages).toEqual([]);
});

test('a screen that typed nothing ends nobody’s echo', () => {
  const { typist, board } = threeScreens();
  board.close();
  expect(typist.messages).toEqual([]);
});
