import { expect, test } from 'vitest';
import { wire } from '../electron/dice/wire';
import { commandOf } from '../engine/notation';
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

test('standing and turning sixes are keys', async () => {
  const { says, type, view } = await withDice(NAMIBIA);
  await says('ROLL 6 6 2');
  await type('+');
  await says('ROLL 1 5');
  await type('⏎');
  expect(view()).toMatchObject({ toPlay: 2, limit: 2 });
});
