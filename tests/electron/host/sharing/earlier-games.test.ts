import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { commandOf } from '../../../engine/notation';
import { post } from '../../client';
import { clockAt, league, lostBy } from '../records/nights';
import { page } from '../../page';
import { commandAt, Pub, WHOLE_GAME } from '../../pub';
import { served } from '../../server/served';
import { pair, shared, TRANSPORTS } from './shared';

const LAST_WEEK = '2026-03-06T21:00';
const TONIGHT = '2026-03-13T21:00';
const CLOSED = 'closed-game';
const CORRECTION = { type: 'correct', replaces: 4, with: commandOf('2 loses to 111') };

const tokenFor = (pub) => page(pub).call('scriptToken', { table: 1 }).token;

/** Sends steps from the network, and gives why each was refused, or "ok". */
function sent(pub, token, ...steps) {
  const { call } = page(pub, { kind: 'watcher' });
  call('identify', { token });
  return steps.map((step) => {
    const { why, code } = call('command', { table: 1, command: commandAt(pub.view, step) });
    return why ?? code ?? 'ok';
  });
}

/** A device that was paired before last week's game. */
function aWeekAfter(...steps) {
  clockAt(LAST_WEEK);
  const pub = new Pub();
  const token = tokenFor(pub);
  pub.play(...steps);
  clockAt(TONIGHT);
  return { pub, token };
}

describe.each(Object.keys(TRANSPORTS))('over %s', (transport) => {
  test.each([
    ['on an earlier night', true],
    ['before the pairing', false],
  ])('twenty undos leave the games that were finished %s', async (_, pairedFirst) => {
    clockAt(pairedFirst ? LAST_WEEK : TONIGHT);
    const server = await shared();
    const early = pairedFirst && (await pair(server));
    for (let games = 0; games < 5; games++) server.hall.play(...lostBy('Ben'));
    clockAt(TONIGHT);
    const send = await TRANSPORTS[transport](server, early || (await pair(server)));
    const answers = [];
    for (let undos = 0; undos < 20; undos++) answers.push((await send({ type: 'undo' })).code);
    expect(answers).toEqual(Array(20).fill('forbidden'));
    expect(await league(server.hall)).toContain('Ben 5/5');
  });
});

test.each([
  ['a correction', [], CORRECTION],
  ['striking out its end', [], { ...CORRECTION, with: null }],
  ['undoing a correction', [CORRECTION], 'undo'],
  ['redoing a correction', [CORRECTION, 'undo'], 'redo'],
  ['undoing what followed it that night', ['bought'], 'undo'],
])('last week’s game is closed to %s, after a restart too', (_, after, step) => {
  const { pub, token } = aWeekAfter(...WHOLE_GAME, ...after);
  expect([sent(pub, token, step), sent(pub.restart(), token, step)]).toEqual([[CLOSED], [CLOSED]]);
});

test.each([
  ['corrected it', [CORRECTION]],
  ['reopened it and redone its end', ['undo', 'redo']],
])('it stays closed when the PC has %s tonight', (_, steps) => {
  const { pub, token } = aWeekAfter(...WHOLE_GAME);
  expect(sent(pub.play(...steps), token, 'undo', CORRECTION)).toEqual([CLOSED, CLOSED]);
});

test('seats may change for the next game, which changes no result', async () => {
  const { pub, token } = aWeekAfter(...WHOLE_GAME);
  const before = await league(pub);
  const steps = [{ type: 'rename', seat: 2, name: 'Zed' }, '2 leaves', 'Dirk joins', 'undo', 'redo', 'rematch'];
  expect(sent(pub, token, ...steps)).toEqual(steps.map(() => 'ok'));
  expect(await league(pub)).toEqual(before);
});

test('tonight’s games can be mended and undone, through a restart, down to last week’s', () => {
  const { pub, token } = aWeekAfter(...WHOLE_GAME);
  sent(pub, token, ...lostBy('Anna'), ...lostBy('Cleo'), ...lostBy('Ben'));
  const steps = [{ ...CORRECTION, replaces: 16 }, ...Array(13).fill('undo')];
  expect(sent(pub.restart(), token, ...steps, 'undo', 'redo')).toEqual([...steps.map(() => 'ok'), CLOSED, 'ok']);
});

test('a game that was running at the pairing, or that the PC has reopened, is open', () => {
  const pub = new Pub().play(...WHOLE_GAME);
  const token = tokenFor(pub);
  expect(sent(pub.play('undo'), token, 'undo', 'redo', 'Ben loses to 111', 'undo')).toEqual(Array(4).fill('ok'));
});

test('the pairing holds through a restart and a clock that is set back', () => {
  clockAt(TONIGHT);
  const pub = new Pub().play(...WHOLE_GAME);
  clockAt('2026-03-13T19:00');
  const token = tokenFor(pub);
  expect(sent(pub.restart(), token, 'undo')).toEqual([CLOSED]);
});

test('with a clock that starts at 1970 every night, tonight began when Knobel did', () => {
  clockAt('1970-01-01T12:00');
  const pub = new Pub();
  const token = tokenFor(pub);
  pub.play(...WHOLE_GAME).restart();
  expect(sent(pub, token, 'undo', ...lostBy('Anna'), 'undo')).toEqual([CLOSED, ...Array(5).fill('ok')]);
});

test('a device from a release that stored no pairing point counts as paired at this release’s start', () => {
  clockAt(TONIGHT);
  const pub = new Pub();
  const token = tokenFor(pub);
  pub.play(...WHOLE_GAME).restart(() => {
    const stored = JSON.parse(fs.readFileSync(pub.settingsFile, 'utf8'));
    delete stored.devices[0].pairedAt;
    fs.writeFileSync(pub.settingsFile, JSON.stringify(stored));
  });
  expect(sent(pub, token, 'undo', ...lostBy('Anna'))).toEqual([CLOSED, ...Array(4).fill('ok')]);
  expect(sent(pub.restart(), token, 'undo')).toEqual(['ok']);
});

test('a script on this PC undoes into an earlier night unasked', async () => {
  clockAt(LAST_WEEK);
  const server = await served(...WHOLE_GAME, 'rematch');
  clockAt(TONIGHT);
  await post(server, 'undo');
  expect((await post(server, 'undo')).body.table.phase).toBe('round');
});
