import { describe, expect, test } from 'vitest';
import { START } from '../../pub';
import { watched } from './tray';

describe('scoring by itself', () => {
  test.each([
    ['a throw', ['6a 4b 2c'], ['642']],
    ['nothing under a hand', ['6a 4b 2c hand'], []],
    ['a throw once the hand has gone', ['6a 4b hand', '6a 4b 2c'], ['642']],
    ['one throw, though a hand came and went', ['6a 4b 2c', '6a hand', '6a 4b 2c'], ['642']],
    ['one throw, though a cup was taken for an empty tray', ['6a 4b 2c', '', '6a 4b 2c'], ['642']],
    ['nothing as dice are picked up', ['6a 4b 1c', '6a 1c', '1d', ''], ['641']],
    ['a one kept in the tray', ['6a 4b 1c', '1c', '1c 5d 3e'], ['641', '53 beside 1']],
    ['a one pushed aside', ['6a 4b 1c', '1f', '1f 5d 3e'], ['641', '53 beside 1']],
    ['a one pushed aside unseen', ['6a 4b 1c', '1f 5d 3e'], ['641', '53 beside 1']],
    ['a one kept beside the tray', ['6a 4b 1c', '', '5d 3e'], ['641', '53 beside 1']],
    ['a one that was thrown again', ['6a 4b 1c', '', '1f 5d 3e'], ['641', '153']],
    ['other dice kept', ['5a 5b 2c', '5a 5b', '5a 5b 2d'], ['552', '2 beside 55']],
    ['the same faces, after an empty tray', ['6a 4b 2c', '', '6d 4e 2f'], ['642', '642']],
    ['sixes turned, and no throw', ['6a 6b 4c', '1a 6b 4c', '1a'], ['664', 'turn']],
    ['sixes turned one by one', ['6a 6b 6c', '1a 6b 6c', '1a 1b 6c', '1a 1b', '1a 1b 5d'], ['666', 'turn', '5']],
    ['a stand once the tray has stayed clear', ['6a 4b 2c', '', 5, '5a 3b 2c'], ['642', 'stand', '532']],
    ['the next player’s same faces', ['6a 4b 2c', '', 5, '6d 4e 2f'], ['642', 'stand', '642']],
    ['no stand while three dice are shaken', ['6a 4b 2c', '', 4, 'hand', 4, '5d 3e 2f'], ['642', '532']],
    ['no stand while a kept die lies there', ['6a 4b 1c', '1c', 9], ['641']],
    ['no stand when the lights go out', ['6a 4b 2c', 'dark', 9], ['642']],
  ])('%s', (_, film, entered) => {
    const tray = watched().shows(...film);
    expect([tray.entered, tray.status.waiting]).toEqual([entered, null]);
  });

  test.each([
    ['unsure', ['6a? 4b 2c'], []],
    ['unsure', ['6a 4b 2c blurred'], []],
    ['again', ['6a 4b 2c', '6d 4e 2f'], ['642']],
    ['knocked', ['6a 4b 2c', '6a 4b 5d'], ['642']],
    ['turned', ['6a 6b 1c', '', '1d 1e'], ['661']],
    ['put-back', ['1a 1b 4c', '', '1d'], ['114']],
    ['kept', ['6a 4b 1c', '1c', '4f 5d 3e'], ['641']],
    ['overtaken', ['6a? 4b 1c', '1c', '1c 5d 3e'], []],
    ['next-player', ['6a 5b 4c', '', 2, '3d 2e 2f'], ['654']],
    ['overtaken', ['6a? 4b 2c', '', 9, '5d 3e 2f'], []],
  ])('a reading in doubt waits: %s', (kind, film, entered) => {
    const tray = watched().shows(...film);
    expect([tray.entered, tray.status.doubt?.kind]).toEqual([entered, kind]);
  });

  test('turned sixes are only remarked on if a die is unsure', () => {
    const tray = watched().shows('6a 6b 4c', '1a 6b? 4c');
    expect([tray.entered, tray.status.remark]).toEqual([['664'], { kind: 'turned' }]);
  });

  test('a roll-off may leave its dice lying, and the first throw may not', () => {
    const tray = watched({ steps: START.slice(0, 1) }).shows('2a', '2a 5b', '2a 5b 3c', '2a', '2a 6d 4e');
    expect([tray.entered, tray.status.doubt]).toEqual([['2', '5', '3'], { kind: 'kept' }]);
  });

  test('the question about pushed dice goes when they are picked up', () => {
    expect(watched().shows('6a 4b 2c', '6d 4e 2f', '').status.waiting).toBeNull();
  });

  test('too few dice, or too many, are named and not scored', () => {
    const tray = watched().shows('6a 4b');
    expect(tray.status.remark).toEqual({ kind: 'miscounted', dice: [6, 4] });
    expect(tray.shows('', '6c 4d 2e 2f').status.remark).toMatchObject({ failure: { code: 'wrong-dice-count' } });
    expect(tray.entered).toEqual([]);
  });

  test('dice that lay there before the camera opened are no throw', () => {
    const tray = watched({ lying: '6a 4b 2c' }).shows('6a 4b 2c');
    tray.tell({ kind: 'fault', code: 'camera-missing', detail: '' });
    tray.tell({ kind: 'opened' });
    expect(tray.shows('5d 3e 2f').entered).toEqual([]);
  });

  test('a throw that was typed while a hand hid it is not scored twice', () => {
    const tray = watched().shows('hand');
    tray.pub.play('642');
    expect([tray.shows('6a 4b 2c').entered, tray.status.doubt]).toEqual([['642'], { kind: 'again' }]);
  });

  test('an undone throw stays undone, and so does an undone stand', () => {
    const tray = watched().shows('6a 4b 2c', '', 5);
    tray.pub.play('undo');
    expect(tray.shows('', 9).entered).toEqual(['642']);
    tray.pub.play('undo');
    expect(tray.shows('6a 4b 2c').entered).toEqual([]);
  });

  test('a cleared tray ends a turn that was confirmed late, but none that was only typed', () => {
    const tray = watched().shows('6a? 4b 2c', '', 9);
    tray.pub.play(tray.status.waiting);
    expect(tray.shows(5).entered).toEqual(['642', 'stand']);
    const typed = watched();
    typed.pub.play({ type: 'throw', dice: [6, 4, 2] });
    expect(typed.shows('', 9).entered).toEqual(['642']);
  });

  test('unsure dice that turn out to be the next player’s still wait', async () => {
    const tray = watched().shows('6a 5b 4c', '', '3d? 2e 2f');
    tray.pub.play('stand');
    await Promise.resolve();
    expect([tray.entered, tray.status.doubt]).toEqual([['654', 'stand'], { kind: 'unsure' }]);
  });

  test('a Generals play-off waits for each final hand', () => {
    const steps = [...START, '111', '111', '642', { type: 'play-off', format: 'generals' }];
    const tray = watched({ steps }).shows('6d 4e 1f', '1f', '5a 5b 1f');
    expect([tray.entered, tray.status.doubt, tray.status.waiting.dice]).toEqual([[], { kind: 'generals' }, [5, 5, 1]]);
  });

  test('nothing is scored while paused, nor afterwards for what fell meanwhile', () => {
    const tray = watched().shows('6a 4b 2c', '');
    tray.screen.call('pauseDice', { table: 1, paused: true });
    tray.shows(9, '5d 3e 2f').screen.call('pauseDice', { table: 1, paused: false });
    expect(tray.shows('hand', '5d 3e 2f').entered).toEqual(['642']);
  });

  test('dice played with between games draw no remark', () => {
    expect(watched({ steps: [] }).shows('6a 4b 2c').status).toMatchObject({ remark: null, waiting: null });
  });
});

describe('by default', () => {
  test('a reading waits, and neither a cleared tray nor turned sixes enter anything', () => {
    const tray = watched({ byItself: false }).shows('6a 6b 4c');
    expect([tray.entered, tray.status.doubt]).toEqual([[], null]);
    tray.pub.play(tray.status.waiting);
    expect(tray.shows('1a 6b 4c').status.remark).toEqual({ kind: 'turned' });
    expect(tray.shows('', 9).entered).toEqual(['664']);
  });
});
