import { expect, test } from 'vitest';
import { fromForm, toForm } from '../../../renderer/console/house/form';
import { fileName } from '../../../renderer/ui/files';
import { textFor } from '../../../text/languages';

const plain = { name: 'Friday', rules: 'schocken', house: {}, customs: {} };
const saved = (changes) => fromForm({ ...toForm(plain), ...changes }, textFor());

test('rules come through the form unchanged', () => {
  const set = {
    ...plain,
    house: { deckels: 15, hum: true, specials: [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }] },
    customs: {
      buys: 'chips',
      forfeits: [
        { reason: 'goats', hidden: true },
        { reason: 'house-1', offence: 'Phone', drink: true },
      ],
    },
  };
  expect(fromForm(toForm(set), textFor())).toEqual(set);
});

test('a switch set back to the ruleset’s value is no house rule', () => {
  expect(saved({ house: { hum: false, deckels: undefined, cover: false } }).house).toEqual({ cover: false });
});

test.each(['124', '4-2-1', '4 2 1'])('a special may be typed as %s', (dice) => {
  expect(saved({ specials: [{ dice, name: '', deckels: 7 }] }).house.specials).toEqual([
    { dice: [4, 2, 1], name: '421', deckels: 7 },
  ]);
});

test.each([
  [{ name: ' ' }, 'Give these rules a name'],
  [{ name: 'namibia' }, 'one of the three games'],
  [{ house: { deckels: 500 } }, 'Deckels must be a whole number from 1 to 99'],
  [{ buys: 'x'.repeat(41) }, 'longer than 40'],
  [{ specials: [{ dice: '4721', name: '', deckels: 7 }] }, 'three digits from 1 to 6'],
  [{ forfeits: [{ reason: 'house-1', offence: '', price: '', drink: false, shown: true }] }, 'Fill in “What happened”'],
])('%j is not saved', (changes, complaint) => {
  expect(saved(changes)).toContain(complaint);
});

test('a name never leads a file out of its folder', () => {
  expect(fileName('../Dünen: "Freitag"', '.json')).toBe('knobel-Dünen-Freitag.json');
});
