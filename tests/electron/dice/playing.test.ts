import { expect, test } from 'vitest';
import { commandOf } from '../../engine/notation';
import { linesOf, Pub, START, WHOLE_GAME } from '../pub';
import { wire } from './wire';

const ROLL_OFF = START.slice(0, 1);
const after = (...steps) => [...START, ...steps];
const LIFTING = after('throw 641', 'keep 1 cover', '642', '532');
const TIED = after('111 in 1', '111', '532');

async function table(steps, choice) {
  const pub = new Pub().play(...steps);
  const dice = await wire(pub, choice);
  const entered = () =>
    linesOf(pub.journal(1))
      .slice(steps.length + 1)
      .map(({ command }) => command);
  const mark = (keep, rev = pub.view.rev) =>
    dice.call('echo', { echo: { rev, draft: { dice: [], throws: null, keep }, sheet: null, refusal: null } });
  return { pub, dice, entered, mark };
}

const commands = (...steps) => steps.map((step) => commandOf(step));

test.each([
  ['the roll-off', ROLL_OFF, ['ROLL 4', 'ROLL 4', '6'], ['roll 4', 'roll 4', 'roll 6']],
  ['a first throw', START, ['ROLL 6 4 1'], ['keep none throw 641']],
  ['cocked dice', START, ['COCKED'], ['cocked']],
  ['two dice beside a one', after('throw 641'), ['ROLL 5 5'], ['keep 1 throw 55']],
  ['one die beside two ones', after('throw 141'), ['ROLL 5'], ['keep 11 throw 5']],
  ['two dice beside one of two ones', after('throw 141'), ['ROLL 5 2'], ['keep 1 throw 52']],
  ['single dice', START, [...'64153'], ['keep none throw 641', 'keep 1 throw 53']],
  ['a tray that still sees the one', after('throw 641'), ['5,1,3'], ['keep 1 throw 53']],
  ['a tray that sees a second one', after('throw 641'), ['1,1,3'], ['keep 1 throw 13']],
  ['a tray from which the one has gone', after('throw 641'), ['5,4,3'], ['keep none throw 543']],
  ['a tray on the third throw', after('throw 641', 'throw 13'), ['1,5,1'], ['keep 1 throw 5']],
  ['the throw after a turn', after('throw 664', 'turn'), ['ROLL 5 2'], ['keep none throw 52']],
  ['a tray after a turn', after('throw 666', 'turn'), ['1,4,1'], ['keep none throw 4']],
  ['a lifted cup', LIFTING, ['ROLL 5 2'], ['keep none throw 52']],
  ['a lifted cup on a tray', LIFTING, ['5,1,2'], ['keep none throw 52']],
  ['a play-off', [...TIED, 'play-off dots'], ['1,1,4', ...'653'], ['keep none throw 114', 'keep none throw 653']],
])('%s is entered in the journal', async (_, steps, lines, expected) => {
  const { dice, entered } = await table(steps);
  await dice.says(...lines);
  expect(entered()).toEqual(commands(...expected));
  expect(dice.shown()).toMatchObject({ connected: true, gathered: [], remark: null });
});

test.each([
  ['no game', [], 'ROLL 6 4 1', 'wrong-phase'],
  ['a finished game', WHOLE_GAME, 'ROLL 6 4 1', 'wrong-phase'],
  ['the game, being cocked after its end,', WHOLE_GAME, 'COCKED', 'wrong-phase'],
  ['the roll-off', ROLL_OFF, 'ROLL 6 4 1', 'wrong-dice-count'],
  ['a first throw', START, 'ROLL 6 4', 'wrong-dice-count'],
  ['a throw with no one to keep', after('throw 642'), 'ROLL 6 4', 'wrong-dice-count'],
  ['a one set aside', after('throw 641', 'throw 53'), '6,4,2', 'kept-dice-gone'],
  ['sixes that wait for an answer', after('throw 532', 'throw 532', 'throw 664'), 'ROLL 6 4 2', 'no-throw-left'],
  ['a play-off without a format', TIED, 'ROLL 6 4 2', 'format-needed'],
])('a reading that does not fit %s is shown, and changes nothing', async (_, steps, line, code) => {
  for (const confirm of [false, true]) {
    const pub = new Pub().play(...steps);
    const before = pub.view;
    const dice = await wire(pub, { confirm });
    await dice.says(line);
    expect(pub.view).toBe(before);
    expect(dice.shown()).toMatchObject({ waiting: null, remark: { kind: 'refused', failure: { code } } });
  }
});

test('undo takes a reading back, and keys work between readings', async () => {
  const { pub, dice } = await table(START);
  await dice.says('ROLL 6 4 2', 'ROLL 5 3 2');
  pub.play('undo', 'stand', '115');
  await dice.says('ROLL 6 5 3');
  expect(pub.view.players.map(({ deckels }) => deckels)).toEqual([5, 0, 0]);
});

test.each([['ROLL 3'], ['5,3,5']])('dice marked on a screen are kept for %s, and only for it', async (line) => {
  const { dice, entered, mark } = await table(after('throw 525'));
  mark([0, 2]);
  await dice.says(line, 'ROLL 4');
  expect(entered()).toEqual(commands('keep 55 throw 3', 'keep none throw 4'));
});

test('marks outlast a forfeit and cocked dice', async () => {
  const { pub, dice, entered, mark } = await table(after('throw 525'));
  mark([0, 2]);
  pub.play('Ben owes dropped');
  await dice.says('COCKED', 'ROLL 3');
  expect(entered().at(-1)).toEqual(commandOf('keep 55 throw 3'));
});

test('marks made for an earlier throw are not used', async () => {
  const { pub, dice, entered, mark } = await table(after('throw 525', 'throw 642'));
  mark([0, 2], pub.view.rev - 1);
  await dice.says('5,3,2');
  expect(entered()).toEqual(commands('keep none throw 532'));
});

test('gathered dice are shown, and so is their dropping', async () => {
  const { dice, entered } = await table(START);
  await dice.says('4', '2');
  expect(dice.shown().gathered).toEqual([4, 2]);
  await dice.says(5000);
  expect(dice.shown()).toMatchObject({ gathered: [], remark: { kind: 'incomplete', dice: [4, 2] } });
  expect(entered()).toEqual([]);
});

test('dice gathered for one player never reach the next', async () => {
  const { pub, dice, entered } = await table(START);
  await dice.says('4', '2');
  pub.play('641');
  await dice.says(...'653');
  expect(entered().at(-1)).toEqual(commandOf('keep none throw 653'));
});

test('nothing from before or during a pause is scored after it', async () => {
  const { dice, entered } = await table(START);
  await dice.says('4');
  dice.call('pauseDice', { paused: true });
  await dice.says('ROLL 1 1 1', 'COCKED', '2', 'ROLL 7', '3,1,6');
  expect(dice.shown()).toMatchObject({ paused: true, gathered: [], remark: null });
  dice.call('pauseDice', { paused: false });
  await dice.says('3,1,6', ...'653');
  expect(entered()).toEqual(commands('keep none throw 653'));
});

test('a waiting reading gives way to a newer one, outlasts a forfeit, and is void when cocked', async () => {
  const { pub, dice } = await table(START, { confirm: true });
  await dice.says('ROLL 6 4 1', 'ROLL 5 3 2');
  pub.play('Ben owes dropped');
  expect(dice.shown().waiting).toEqual(commandOf('keep none throw 532'));
  await dice.says('COCKED');
  expect(dice.shown().waiting).toBeNull();
});

test('a device that is disconnected in mid-flood enters nothing more', async () => {
  const { dice, entered } = await table(START);
  const flood = dice.says('ROLL 6 4 2\n'.repeat(9));
  dice.call('setDice', { choice: null });
  await flood;
  expect(entered()).toHaveLength(1);
  expect(dice.shown()).toBeNull();
});

test.each([
  [['unplugged', 'missing'], 'unplugged'],
  [['unplugged', 'missing', 'denied'], 'denied'],
  [['busy', 'missing'], 'missing'],
])('after %j the screens say %s', async (codes, code) => {
  const { dice } = await table(START);
  for (const each of codes) dice.listener.lost({ code: each, path: 'port', detail: '' });
  expect(dice.shown()).toMatchObject({ connected: false, fault: { code } });
});

test('the monitor has the latest lines, and what was made of each', async () => {
  const { dice } = await table(START);
  await dice.says('READY\n'.repeat(500), '6,4,2', '6,4,2', 'ROLL 7', 'ROLL 2 2');
  const [{ monitor }] = dice.call('diceDevices').devices;
  expect(monitor.length).toBeLessThan(100);
  expect(monitor.slice(-4)).toEqual([
    { text: '6,4,2', made: 'throw' },
    { text: '6,4,2', made: 'repeat' },
    { text: 'ROLL 7', made: 'misread' },
    { text: 'ROLL 2 2', made: 'refused' },
  ]);
});
