import { expect, test } from 'vitest';
import { tvAmong } from '../../../electron/desktop/tv';

const laptop = { id: 1, label: 'Built-in', width: 1366, height: 768 };
const tv = { id: 2, label: 'SAMSUNG', width: 1920, height: 1080 };
const beamer = { id: 3, label: 'EPSON', width: 1280, height: 720 };
const nameless = (display) => ({ ...display, id: -1, label: '' });

test('left to itself, the board takes the second screen', () => {
  expect(tvAmong([laptop, tv, beamer], 'auto')).toBe(tv);
  expect(tvAmong([laptop, tv], 'none')).toBeUndefined();
});

test('the only screen is never taken from the console', () => {
  expect(tvAmong([tv], 'auto')).toBeUndefined();
  expect(tvAmong([tv], tv)).toBeUndefined();
});

test('any screen can be chosen, and no other stands in for it', () => {
  expect(tvAmong([laptop, tv, beamer], beamer)).toBe(beamer);
  expect(tvAmong([laptop, tv], laptop)).toBe(laptop);
  expect(tvAmong([laptop, beamer], tv)).toBeUndefined();
});

test('a screen is known again after its id or its size has changed', () => {
  expect(tvAmong([laptop, tv, beamer], { ...tv, id: 9, width: 3840 })).toBe(tv);
  expect(tvAmong([laptop, tv], { ...tv, label: '', width: 3840 })).toBe(tv);
});

test('an id that has passed to another screen does not take the board along', () => {
  expect(tvAmong([laptop, tv], { ...tv, id: laptop.id })).toBe(tv);
  expect(tvAmong([laptop, beamer], { ...tv, id: laptop.id })).toBeUndefined();
});

test('with ids of −1 and no labels, the size decides', () => {
  const all = [laptop, tv, beamer].map(nameless);
  expect(tvAmong(all, nameless(tv))).toBe(all[1]);
  expect(tvAmong([all[0], all[2]], nameless(tv))).toBeUndefined();
});

test('of two screens alike, the id decides, and failing that the primary is left to the console', () => {
  const twins = [tv, { ...tv, id: 7 }];
  expect(tvAmong(twins, tv)).toBe(twins[0]);
  expect(tvAmong(twins, { ...tv, id: -1 })).toBe(twins[1]);
});
