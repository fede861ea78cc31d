import { expect, test, vi } from 'vitest';
import { publicVenue } from '../../../../protocol/venue';
import { WATCHER } from '../../../../protocol/roles';
import { page } from '../../page';
import { settle } from '../wire';
import { CHOICE, watched } from './tray';

async function tallyOf({ pub }) {
  await settle();
  return pub.host.venue.camera.tally;
}

test('confirmed readings are counted, and a mended, discarded or undone one ends the run', async () => {
  const tray = watched({ byItself: false });
  const { pub, screen } = tray;
  pub.play(tray.shows('6a 4b 2c').status.waiting, 'stand');
  pub.play(tray.shows('', '6d 3e 2f').status.waiting);
  expect(await tallyOf(tray)).toEqual({ confirmed: 2, mended: 0, run: 2 });
  pub.play('undo');
  pub.play({ ...tray.shows('', '5a 4b 2c').status.waiting, dice: [3, 4, 2] });
  tray.shows('', '5d 3e 2f');
  screen.call('discardReading', { table: 1 });
  expect(await tallyOf(tray)).toEqual({ confirmed: 2, mended: 3, run: 0 });
  expect(pub.restart().host.venue.camera.tally.mended).toBe(3);
});

test('discarding dice that were only pushed about does not end the run', async () => {
  const tray = watched({ byItself: false });
  tray.pub.play(tray.shows('6a 4b 2c').status.waiting);
  expect(tray.shows('6d 4e 2f').status.doubt).toEqual({ kind: 'again' });
  tray.screen.call('discardReading', { table: 1 });
  expect(await tallyOf(tray)).toEqual({ confirmed: 1, mended: 0, run: 1 });
});

test('it may score by itself after 50 right in a row, and another camera starts again', () => {
  const { pub, screen } = watched({ byItself: false });
  const set = (change) => screen.call('setCamera', { choice: { ...CHOICE, ...change } });
  const after = (run) => pub.host.settings.save({ camera: { ...CHOICE, tally: { confirmed: 60, mended: 1, run } } });
  after(49);
  expect(set({ byItself: true })).toEqual({ code: 'camera-untried' });
  after(50);
  expect(set({ byItself: true })).toEqual({});
  expect(pub.host.dice.camera.choice.confirm).toBe(false);
  expect(set({ byItself: true, label: 'Other' })).toEqual({ code: 'camera-untried' });
  set({ label: 'Other' });
  expect(pub.host.venue.camera.tally).toEqual({ confirmed: 0, mended: 0, run: 0 });
});

test('one page reads the camera, and another takes over when that falls silent', () => {
  const tray = watched();
  const other = page(tray.pub);
  const offer = () => other.call('cameraNews', { news: { kind: 'alive' } }).turn;
  expect(offer()).toBe('other');
  vi.advanceTimersByTime(4000);
  expect(tray.status).toMatchObject({ connected: false, fault: { code: 'no-page' } });
  expect([offer(), offer()]).toEqual(['new', 'yours']);
  expect(tray.shows('', '6a 4b 2c').entered).toEqual([]);
});

test('a page that can’t open the camera gives way to another', () => {
  const { pub, tell } = watched();
  tell({ kind: 'fault', code: 'camera-denied', detail: '' });
  expect(page(pub).call('cameraNews', { news: { kind: 'alive' } }).turn).toBe('new');
  expect(tell({ kind: 'alive' }).turn).toBe('other');
});

test('a table has serial dice or the camera, and switching it off ends its reading', () => {
  const { pub, screen, tell } = watched();
  expect(screen.call('setDice', { table: 1, choice: { path: 'COM3' } })).toEqual({ code: 'table-has-dice', table: 1 });
  pub.host.settings.save({ dice: { 2: { path: 'COM3', baud: 9600, serialNumber: null, confirm: false } } });
  expect(screen.call('setCamera', { choice: { ...CHOICE, table: 2 } })).toEqual({ code: 'table-has-dice', table: 2 });
  pub.host.settings.save({ dice: {} });
  screen.call('setCamera', { choice: null });
  expect([pub.host.dice.at(1), tell({ kind: 'alive' })]).toEqual([undefined, { turn: 'other' }]);
});

test('the network is not told of the camera', () => {
  expect(publicVenue(watched().pub.host.venue, WATCHER).camera).toBeNull();
});
