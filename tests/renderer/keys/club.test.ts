import { expect, test } from 'vitest';
import { page } from '../../electron/page';
import { newGame } from '../../engine/notation';
import { padOnHost } from './pad-on-host';

const club = (house) => padOnHost(newGame('schocken', 'Anna', 'Ben', 'Cleo', house), '1 starts');

test('with a cash book, an Aus entered as a whole round asks whose it was', async () => {
  const { host, type, last } = await club({});
  await page({ host }).call('setPreferences', { currency: 'EUR' });
  await type('');
  await type('/2 111 3');
  expect(last()).toEqual({ type: 'result', loser: 2, dice: [1, 1, 1], winner: 3 });
});

test('a final hand asks whether it was built only where that matters', async () => {
  const { type, prompt, last, view } = await club({ built: 'bare' });
  await type('444');
  expect(prompt().title).toBe('Was it built?');
  await type('+');
  expect(last()).toMatchObject({ dice: [4, 4, 4], built: true });
  await type('611 7654');
  expect(view().lastRound).toMatchObject({ receiver: 1, fromBank: 6 });
});

test('so does a whole round', async () => {
  const { type, view } = await club({ built: 'bare' });
  await type('/2654 + /2611 /2654 …⏎');
  expect(view().players[1].deckels).toBe(1 + 6 + 2);
});

test('the key after those of the dice just thrown takes a die back', async () => {
  const { type, last } = await club({ retake: true, keep: 'any' });
  await type('022 521 55 9 7 8 5');
  expect(last()).toEqual({ type: 'throw', dice: [5], keep: [5, 5], back: [1] });
});

test('a foul is three keys, and a Schocken table is shown no goats and no gin', async () => {
  const { type, prompt, view } = await club({ foulDeckels: 2 });
  await type('*2');
  expect(
    prompt()
      .choices.map(({ label }) => label)
      .join(),
  ).not.toMatch(/goat|gin/);
  await type('/');
  expect(view().players[1].deckels).toBe(2);
  await type('*201');
  expect(view().players[1].owes).toEqual(['dropped']);
});

test('a rematch offers house rules that were edited meanwhile', async () => {
  const { type, host, elsewhere, view, prompt } = await padOnHost();
  const save = (house) =>
    page({ host }).call('saveHouseRules', {
      set: { name: 'Ours', rules: 'schocken', house, customs: {} },
      replaces: house.retake ? 'Ours' : undefined,
    });
  save({ foulDeckels: 1 });
  await elsewhere();
  await type('⏎43 +1/ …⏎');
  expect(prompt().choices[0].label).toBe('Rematch');
  await type('+ +1/');
  save({ foulDeckels: 2, retake: true });
  await elsewhere();
  await type('⏎');
  expect(prompt().choices[0].label).toBe('Rematch, with the changed rules');
  await type('+');
  expect(view()).toMatchObject({
    phase: 'round',
    switches: { foulDeckels: 2, retake: true },
    customs: { name: 'Ours' },
  });
});
