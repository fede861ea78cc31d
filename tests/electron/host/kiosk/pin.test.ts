import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { CALLS } from '../../../../protocol/calls';
import { INPUTS } from '../../call-inputs';
import { asking, page } from '../../page';
import { Pub, START, WHOLE_GAME } from '../../pub';
import { lockKiosk, PIN } from './locked';

const OPEN =
  'viewAfterLeave player sayings standings takings review hurry bestHands leaveLetters ' +
  'watch log command echo viewBefore preview setEntryMode media offerSound pauseDice discardReading unlock lock ' +
  'cameraNews endPrint showCode shownCode dropPhones ' +
  'regulars tonight settle hall league leagueSettings games story watchWall tournament pair identify';

test('every call is either behind the PIN or known to be part of scoring', () => {
  const { call } = lockKiosk(new Pub());
  const open = OPEN.split(' ');
  const guarded = Object.keys(INPUTS).filter((name) => !open.includes(name));
  for (const name of guarded) expect(call(name, INPUTS[name]), name).toEqual({ code: 'forbidden', why: 'pin' });
  expect(new Set(Object.keys(CALLS))).toEqual(new Set([...guarded, ...open]));
});

test('a past game can be read without it, but not exported', async () => {
  const pub = new Pub().play(...WHOLE_GAME);
  const story = () => asking(pub, 'story', { table: 1, game: 1 });
  const open = await story();
  lockKiosk(pub);
  expect(open.commands).toHaveLength(4);
  expect(await story()).toEqual({ ...open, commands: [] });
});

test('muting and the first question about wording need none', () => {
  const { call } = lockKiosk(new Pub());
  const changes = [{ muted: true }, { wording: 'clean' }, { wording: 'traditional' }];
  expect(changes.map((change) => call('setPreferences', change).why)).toEqual([undefined, undefined, 'pin']);
});

test.each([
  ['it locks', ({ call }) => call('lock', {})],
  ['it reloads', ({ call }) => call('watch', { table: 1 })],
  ['five minutes pass', () => vi.advanceTimersByTime(300_000)],
])('the PIN opens one screen, until %s', (_, then) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const pub = new Pub();
  const screen = lockKiosk(pub);
  screen.call('unlock', { pin: PIN });
  expect([screen.call('readLog', {}).text, page(pub).call('readLog', {}).why]).toEqual(['', 'pin']);
  then(screen);
  expect(screen.call('readLog', {}).why).toBe('pin');
});

test('after three wrong tries, each further one must wait twice as long, on any screen', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const pub = new Pub();
  lockKiosk(pub);
  const attempt = (pin) => page(pub).call('unlock', { pin });
  expect(['1', '2', '3'].map((pin) => attempt(pin).why)).toEqual(Array(3).fill('wrong-pin'));
  expect(attempt(PIN)).toMatchObject({ why: 'slow-down', seconds: 5 });
  vi.advanceTimersByTime(5000);
  attempt('4');
  expect(attempt(PIN).seconds).toBe(10);
  vi.advanceTimersByTime(10_000);
  expect(attempt(PIN)).toEqual({});
});

test('the right PIN wipes out the wrong tries before it', () => {
  const { call } = lockKiosk(new Pub());
  const tries = ['1', '2', PIN, '3', '4', PIN].map((pin) => call('unlock', { pin }).why);
  expect(tries).not.toContain('slow-down');
});

test('only a salted hash is stored, and no screen is told even that', async () => {
  const [one, other] = [new Pub(), new Pub()];
  for (const pub of [one, other]) page(pub).call('setPin', { pin: '271828182845' });
  expect(fs.readFileSync(one.settingsFile, 'utf8')).not.toContain('271828182845');
  expect(one.host.settings.current.pin.hash).not.toBe(other.host.settings.current.pin.hash);
  expect(JSON.stringify([one.host.venue, await asking(one, 'machine')])).not.toContain(
    one.host.settings.current.pin.hash,
  );
});

test('the kiosk can’t be switched on without a PIN, and a forgotten one can be reset', () => {
  const pub = new Pub().play(...START);
  expect(page(pub).call('setMachine', { kiosk: true }).code).toBe('pin-first');
  lockKiosk(pub);
  expect(pub.restart().host.venue.kiosk).toEqual({ on: true, locked: true });
  pub.restart(() => fs.writeFileSync(`${pub.data}/reset-pin.txt`, ''));
  expect([pub.notices, fs.existsSync(`${pub.data}/reset-pin.txt`)]).toEqual([[{ kind: 'pin-reset' }], false]);
  expect([pub.host.venue.kiosk, pub.view.rev]).toEqual([{ on: true, locked: false }, 2]);
});
