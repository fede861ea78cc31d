import fs from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { shortGame } from '../../../../engine/short-game';
import { journalsOf } from '../../folder';
import { asking, page } from '../../page';
import { Pub, START, WHOLE_GAME } from '../../pub';

const PRACTICE = { type: 'new-game', rules: 'namibia', players: ['Xaver', 'Anna'], practice: true };
const SHORT = { ...PRACTICE, rules: 'schocken', house: { ...shortGame({}, 2), deckels: 1 } };
const ALL = { night: null, player: null, page: 0 };
/** A whole game, in which the better hand is this one. */
const gameWith = (hand) => [SHORT, '1 starts', hand, '221'];

/** Gives a function that sends a command without the PIN, and says why it was refused. */
function lockedKiosk(pub) {
  const { call } = page(pub);
  call('setPin', { pin: '4711' });
  call('setMachine', { kiosk: true });
  call('lock', {});
  return (command) => call('command', { table: 1, command }).code;
}

describe('a practice game', () => {
  test('touches no roster, league, history or debt', async () => {
    const pub = new Pub().play(...WHOLE_GAME);
    const records = () =>
      Promise.all([
        ...['roster', 'league', 'tonight', 'hall'].map((name) => asking(pub, name)),
        asking(pub, 'games', ALL),
      ]);
    const before = await records();
    expect(before.map(({ code }) => code).filter(Boolean)).toEqual([]);
    pub.play(PRACTICE, 'Anna owes dropped', 'Yvo joins', 'Anna loses the game', 'rematch', 'Xaver loses the game');
    expect(await records()).toEqual(before);
    pub.restart();
    expect(await records()).toEqual(before);
  });

  test('adds nobody to a roster that is recovered from the journals', async () => {
    const pub = new Pub().play(...WHOLE_GAME, PRACTICE);
    await pub.reopen(() => [pub.settingsFile, pub.settingsCopy].forEach((file) => fs.rmSync(file)));
    expect((await asking(pub, 'roster')).people.map(({ name }) => name).sort()).toEqual(['Anna', 'Ben', 'Cleo']);
  });

  test('is removed once two more have followed it, and is not missed', async () => {
    const pub = new Pub().play(...WHOLE_GAME);
    for (let game = 0; game < 20; game++) pub.play(...gameWith('654'));
    const { view } = pub;
    expect(Object.keys(journalsOf(pub.data))).toHaveLength(3);
    await pub.reopen();
    expect([pub.view, pub.notices]).toEqual([view, []]);
    expect((await asking(pub, 'games', ALL)).games).toHaveLength(1);
  });

  test('leaves the last real game within reach of undo, however many were removed', () => {
    const pub = new Pub().play(...WHOLE_GAME);
    const { lastRound } = pub.view;
    for (const hand of ['654', '555', '444']) pub.play(...gameWith(hand));
    pub.play(SHORT, 'undo');
    expect(pub.view).toMatchObject({ phase: 'over', lastRound: { best: [4, 4, 4] } });
    pub.play('undo', 'undo', 'undo', 'undo');
    expect([pub.view.lastRound, pub.restart().view.lastRound, pub.notices]).toEqual([lastRound, lastRound, []]);
    expect(pub.play('undo', 'Cleo loses the game').restart().view.loser).toBe(3);
  });

  test('never takes with it a real game that was copied over its file', async () => {
    const [pub, old] = [new Pub().play(SHORT, SHORT), new Pub().play(...WHOLE_GAME)];
    fs.copyFileSync(old.journal(1), pub.journal(1));
    pub.play(SHORT, SHORT);
    await pub.reopen();
    expect((await asking(pub, 'games', ALL)).games).toHaveLength(1);
  });

  test('hands the last real game’s forfeits and depth on to the next, through a restart', () => {
    const pub = new Pub().play(...START, 'Anna owes dropped', 'Ben loses the game', ...gameWith('654'), 'rematch');
    const { players, depth } = pub.restart().play({ ...PRACTICE, practice: false, carry: true }).view;
    expect([players.map(({ owes }) => owes), depth]).toEqual([[[], ['dropped']], 'legs']);
  });

  test('is no way round the PIN to a real game that was abandoned for it', () => {
    const pub = new Pub().play(...START, PRACTICE, '1 starts');
    const send = lockedKiosk(pub);
    expect([send({ type: 'undo' }), send({ type: 'undo' })]).toEqual([undefined, 'forbidden']);
  });

  test('gives way to the next without the PIN, but a real game does not give way to it', () => {
    const pub = new Pub().play(PRACTICE, '1 starts', '654');
    const start = lockedKiosk(pub);
    expect(start({ ...PRACTICE, practice: false })).toBeUndefined();
    expect(start(PRACTICE)).toBe('forbidden');
  });
});

describe('tonight’s best hands', () => {
  function walkUp() {
    const pub = new Pub();
    page(pub).call('setPreferences', { walkUp: 1 });
    const call = (name, input = {}) => page(pub).call(name, input);
    const list = () => call('bestHands').hands.map(({ letters, dice }) => `${letters}${dice.join('')}`);
    return { pub, call, list };
  }

  test('are the five best, with the letters left for them, and outlast a restart', async () => {
    const { pub, call, list } = walkUp();
    for (const hand of ['654', '421', '444', '611', '532']) pub.play(...gameWith(hand));
    pub.play(...gameWith('555'));
    expect((await asking(pub, 'review', { table: 1 })).best).toMatchObject({ dice: [5, 5, 5], place: 2 });
    call('leaveLetters', { table: 1, letters: 'JON' });
    pub.play(...gameWith('322'));
    call('leaveLetters', { table: 1, letters: 'BAD' });
    pub.restart();
    expect(list()).toEqual(['611', 'JON555', '444', '654', '532']);
  });

  test('follow a game that is undone and ended again, or corrected', () => {
    const { pub, call, list } = walkUp();
    pub.play(...gameWith('444'));
    call('leaveLetters', { table: 1, letters: 'JON' });
    pub.play('undo', '322');
    expect(list()).toEqual(['JON444']);
    pub.play('rev 3 was 653');
    expect(list()).toEqual(['JON653']);
  });

  test('take nothing from a real game, a regular’s practice, or from another table', () => {
    const { pub, list } = walkUp();
    pub.play({ ...SHORT, practice: false }, '1 starts', '444', '221').playAt(2, ...gameWith('555'));
    pub.play({ ...SHORT, house: { deckels: 1, legs: 1 } }, '1 starts', '444', '221');
    expect(list()).toEqual([]);
  });

  test('take only letters', () => {
    expect(walkUp().call('leaveLetters', { table: 1, letters: '<b>' })).toMatchObject({ code: 'bad-command' });
  });

  test('are gone the next night, or when cleared', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const { pub, call, list } = walkUp();
    pub.play(...gameWith('444'));
    vi.setSystemTime(Date.now() + 24 * 3600_000);
    expect(list()).toEqual([]);
    pub.play(...gameWith('654'));
    expect(list()).toEqual(['654']);
    call('clearBestHands');
    expect(list()).toEqual([]);
  });
});
