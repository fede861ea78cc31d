import { expect, test } from 'vitest';
import { wire } from '../../electron/dice/wire';
import { commandOf } from '../../engine/notation';
import { NAMIBIA, padOnHost } from './pad-on-host';

async function withDice(steps, choice) {
  const table = await padOnHost(...steps);
  const dice = await wire(table, choice);
  const says = async (...lines) => {
    await dice.says(...lines, 100);
    await table.type('');
  };
  await says();
  return { ...table, dice, says };
}

const waiting = (...steps) => withDice(steps, { confirm: true });
const ONE_SHOWING = [...NAMIBIA, 'throw 641'];

test.each([
  ['Enter scores it', NAMIBIA, 'ROLL 6 4 2', '⏎', 'keep none throw 642'],
  ['its last die is mended', NAMIBIA, 'ROLL 6 4 2', '. 5', 'keep none throw 645'],
  ['two dice are mended', NAMIBIA, 'ROLL 6 4 2', '.. 35', 'keep none throw 635'],
  ['it is typed afresh', NAMIBIA, 'ROLL 6 4 2', '532', 'keep none throw 532'],
  ['a mend is given up', NAMIBIA, 'ROLL 6 4 2', '. - ⏎', 'keep none throw 642'],
  ['it is mended beside a kept one', ONE_SHOWING, '5,1,3', '. 2', 'keep 1 throw 52'],
  ['it is mended with the one thrown again', ONE_SHOWING, '5,4,3', '. 2', 'keep none throw 542'],
  ['Enter scores a roll-off', NAMIBIA.slice(0, 1), 'ROLL 4', '⏎', 'roll 4'],
  ['a roll-off is typed afresh', NAMIBIA.slice(0, 1), 'ROLL 4', '5', 'roll 5'],
])('a reading waits, and %s', async (_, steps, line, keys, entry) => {
  const { says, type, view, last, dice } = await waiting(...steps);
  await says(line);
  expect(view().rev).toBe(steps.length);
  await type(keys);
  expect([view().rev, last()]).toEqual([steps.length + 1, commandOf(entry)]);
  expect(dice.shown().waiting).toBeNull();
});

test('minus discards a waiting reading, and only then undoes', async () => {
  const { says, type, view, prompt, last } = await waiting(...ONE_SHOWING);
  await says('ROLL 5 3');
  expect(prompt().dice).toEqual([5, 3]);
  await type('-');
  expect(view().rev).toBe(3);
  await type('-');
  expect(last().type).toBe('starter');
});

test('Enter scores a reading that waits beside marked dice', async () => {
  const { says, type, view, pad, dice, last } = await waiting(...NAMIBIA, 'throw 525');
  dice.call('setEntryMode', { mode: 'throws' });
  await type('');
  await type('7 9');
  dice.call('echo', { echo: { rev: view().rev, draft: pad.draft, sheet: null, refusal: null } });
  await says('ROLL 3');
  await type('⏎');
  expect(last()).toEqual(commandOf('keep 55 throw 3'));
});

test.each(['P', '0*'])('%s pauses the dice and resumes them, and the keys work meanwhile', async (keys) => {
  const { says, type, view } = await withDice(NAMIBIA);
  await type(keys);
  await says('ROLL 1 1 1');
  await type(`642 ${keys}`);
  await says('ROLL 5 3 2');
  expect(view().players.map(({ turn }) => turn.thrown.join(''))).toEqual(['642', '532', '']);
});

const STREET_SHOWING = [...NAMIBIA, 'throw 543'];

test.each([
  ['⏎', ['543', '642', '']],
  ['+', ['642', '', '']],
  ['-', ['543', '', '']],
  ['5', ['543', '', '']],
])('asked whose dice they are, %s leaves %j', async (key, thrown) => {
  const { says, type, view, prompt } = await withDice(STREET_SHOWING);
  await says('ROLL 6 4 2');
  expect(prompt()).toMatchObject({
    question: true,
    dice: [6, 4, 2],
    detail: expect.stringMatching(/^Anna has not stood on 543/),
  });
  await type(key);
  expect(view().players.map(({ turn }) => turn.thrown.join(''))).toEqual(thrown);
});

test('dice that the rules would refuse him are not offered as his', async () => {
  const { says, prompt } = await withDice([...NAMIBIA, 'throw 641', 'throw 15']);
  await says('ROLL 6 4 2');
  expect(prompt().choices.flatMap(({ key, always }) => (always ? [] : key))).toEqual(['Enter', '-']);
});

test.each([
  [['5,3,2', 3000, '5,3,2'], /same faces/, '⏎', 'keep none throw 532'],
  [['5', '5', '5'], /counted twice/, '⏎', 'keep none throw 555'],
  [['5', '5', '2'], /counted twice/, '632', 'keep none throw 632'],
])('after %j the board asks, and says why', async (lines, why, keys, entry) => {
  const { says, type, view, prompt, last } = await withDice(NAMIBIA);
  await says(...lines);
  const { rev } = view();
  expect(prompt()).toMatchObject({ question: true, detail: expect.stringMatching(why) });
  await type(keys);
  expect([view().rev, last(), prompt().question]).toEqual([rev + 1, commandOf(entry), undefined]);
});

test('standing and turning sixes are keys', async () => {
  const { says, type, view } = await withDice(NAMIBIA);
  await says('ROLL 6 6 2');
  await type('+');
  await says('ROLL 1 5');
  await type('⏎');
  expect(view()).toMatchObject({ toPlay: 2, limit: 2 });
});
