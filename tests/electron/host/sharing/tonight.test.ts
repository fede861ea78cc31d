import { expect, onTestFinished, test, vi } from 'vitest';
import { watchNightChange } from '../../../../electron/host/records/night-change';
import { page } from '../../page';
import { Pub, START } from '../../pub';

const WATCHER = { kind: 'watcher' };
const WRONG = { code: 'forbidden', why: 'wrong-code' };
const UNPAIRED = { code: 'forbidden', why: 'unpaired' };
const HOUR = 3_600_000;
const table = 1;

const showing = (kind) => ({
  table,
  echo: { rev: 2, draft: { dice: [], throws: null, keep: null }, sheet: kind && { kind, page: 0 }, refusal: null },
});

function pubAt(time = '2026-03-06T21:00') {
  vi.useFakeTimers({ now: new Date(time), toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  const quiet = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => [vi.useRealTimers(), quiet.mockRestore()]);
  const pub = new Pub().play(...START);
  const desk = page(pub);
  desk.call('setMachine', { sharing: true });
  pub.host.sharing.report([{ name: '', ip: '127.0.0.2', address: 'http://127.0.0.2:1/' }], []);
  const shown = () => desk.call('shownCode', { table }).invitation?.code;
  const show = () => {
    desk.call('showCode', { table });
    desk.call('echo', showing('phone'));
    return shown();
  };
  const pair = (invitation) => page(pub, WATCHER).call('pair', { invitation });
  const identify = (token) => page(pub, WATCHER).call('identify', { token });
  const phone = (code = show()) => {
    const { token } = pair(code);
    const line = page(pub, WATCHER);
    line.call('identify', { token });
    return { ...line, token, hum: () => line.call('command', { table, command: { type: 'hum' } }) };
  };
  const toldTables = () => desk.messages.findLast(({ kind }) => kind === 'venue').venue.phoneTables;
  return { pub, desk, show, shown, pair, identify, phone, toldTables };
}

test('the board’s code works once, and leaves the console’s code alone', () => {
  const { desk, show, shown, pair } = pubAt();
  const forEvent = desk.call('invite', { table }).invitation.code;
  const code = show();
  expect([pair(code), pair(code), shown()]).toEqual([{ token: expect.any(String) }, WRONG, undefined]);
  expect(pair(forEvent)).toHaveProperty('token');
});

test.each([
  ['its sheet is closed', (desk) => desk.call('echo', showing(null))],
  ['its page is reloaded', (desk) => desk.call('watch', { table })],
  ['its window is closed', (desk) => desk.close()],
  ['five minutes have passed', () => vi.advanceTimersByTime(300_000)],
])('the code ends, and the screens are told, when %s', (_, end) => {
  const { pub, desk, show, pair } = pubAt();
  const code = show();
  const board = page(pub);
  end(desk);
  expect(board.messages).toContainEqual({ kind: 'sharing' });
  expect(pair(code)).toEqual(WRONG);
});

test('the code outlasts another screen’s reloading and closing', () => {
  const { pub, show, pair } = pubAt();
  const code = show();
  const other = page(pub);
  other.call('watch', { table });
  other.close();
  expect(pair(code)).toHaveProperty('token');
});

test('the network neither hears of the code, nor may ask for one or drop a phone', () => {
  const { pub, show, phone } = pubAt();
  const [board, ...network] = [page(pub), page(pub, WATCHER), phone()];
  for (const screen of [board, ...network]) screen.call('watch', { table });
  const code = show();
  expect(board.messages.at(-1).echo.sheet.kind).toBe('phone');
  for (const { messages, call } of network) {
    expect(messages.at(-1).echo.sheet).toBeNull();
    expect(JSON.stringify(messages)).not.toContain(code);
    for (const name of ['showCode', 'shownCode', 'dropPhones'])
      expect(call(name, { table })).toEqual({ code: 'forbidden', why: 'role' });
  }
});

test('a phone scores through a restart until six, and is then forgotten, unlike an event’s', () => {
  const { pub, desk, phone, identify } = pubAt();
  const { token } = phone();
  const forEvent = phone(desk.call('invite', { table: 2 }).invitation.code);
  pub.restart();
  onTestFinished(watchNightChange(pub.host));
  const [tv, mine] = [page(pub, WATCHER), page(pub, WATCHER)];
  mine.call('identify', { token });
  vi.advanceTimersByTime(9 * HOUR - 1);
  expect([mine.messages.at(-1).role.kind, pub.host.venue.phoneTables]).toEqual(['scorer', [1, 2]]);
  vi.advanceTimersByTime(1);
  expect(mine.messages.findLast(({ kind }) => kind === 'role').role).toEqual(WATCHER);
  expect(tv.messages.findLast(({ kind }) => kind === 'venue').venue.phoneTables).toEqual([2]);
  expect([identify(token), identify(forEvent.token)]).toEqual([UNPAIRED, {}]);
  expect(pub.host.settings.current.devices).toMatchObject([{ table: 2 }]);
});

test('a PC that slept through six refuses the phone before any timer has run', () => {
  const { hum } = pubAt().phone();
  expect(hum()).toHaveProperty('table');
  vi.setSystemTime(new Date('2026-03-07T19:00'));
  expect(hum()).toEqual({ code: 'forbidden', why: 'role' });
});

test('with a clock that was never set, the phone scores until the next start', () => {
  const { pub, phone, identify } = pubAt('2020-01-01T12:00');
  const { token } = phone();
  expect(identify(token)).toEqual({});
  pub.restart();
  expect(identify(token)).toEqual(UNPAIRED);
});

test('the screens know whether a phone scores, through pairing, sharing and dropping', () => {
  const { desk, phone, toldTables } = pubAt();
  desk.call('scriptToken', { table });
  const { hum } = phone();
  expect(toldTables()).toEqual([1]);
  desk.call('setMachine', { sharing: false });
  expect([toldTables(), desk.call('showCode', { table })]).toEqual([[], { missing: 'sharing' }]);
  desk.call('setMachine', { sharing: true });
  expect(toldTables()).toEqual([1]);
  desk.call('dropPhones', { table });
  expect([toldTables(), hum().why]).toEqual([[], 'role']);
  expect(desk.call('sharing', {}).devices).toMatchObject([{ kind: 'script' }]);
});

test.each(['showCode', 'dropPhones'])('a locked kiosk wants its PIN for %s, and stays locked', (name) => {
  const { desk, phone, shown, toldTables } = pubAt();
  phone();
  desk.call('setPin', { pin: '4711' });
  desk.call('setMachine', { kiosk: true });
  const state = () => [shown(), toldTables()];
  expect([desk.call(name, { table }).why, desk.call(name, { table, pin: '1234' }).why]).toEqual(['pin', 'wrong-pin']);
  expect(state()).toEqual([undefined, [1]]);
  desk.call(name, { table, pin: '4711' });
  expect(state()).not.toEqual([undefined, [1]]);
  expect(desk.call('sharing', {}).why).toBe('pin');
});
