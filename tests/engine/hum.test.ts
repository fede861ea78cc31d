import { expect, test } from 'vitest';
import { events, knoble, namibia, play, refused, schocken, toPlay } from './notation';

const SQUADRONS = [
  ['as a final hand', ['633']],
  ['in mid-turn', ['throw 363']],
  ['with kept dice', ['throw 632', 'keep 63 throw 3']],
  ['under a lifted cup', ['throw 632', 'keep 6 cover', '532', 'throw 33']],
  ['as a final hand in the opening', ['cover', '532', '336']],
  ['in a play-off', ['111', '111', 'play-off dots', 'throw 336']],
  ['as the best hand of a result', ['Ben loses to 633']],
];

test.each(SQUADRONS)('the table hums for 6-3-3 %s', (_, steps) => {
  expect(events(play(namibia('Anna', 'Ben'), ...steps)).filter((type) => type === 'hum')).toEqual(['hum']);
});

test.each(SQUADRONS)('without the switch it is silent for 6-3-3 %s', (_, steps) => {
  expect(events(play(namibia('Anna', 'Ben', { hum: false }), ...steps))).not.toContain('hum');
});

test('Knoble hums and plays on; Schocken never does', () => {
  const game = play(knoble('Anna', 'Ben'), 'throw 363');
  expect(events(game)).toEqual(['hum']);
  expect(toPlay(game)).toBe('Anna');
  expect(events(play(schocken('Anna', 'Ben'), '633'))).toEqual([]);
});

test.each([[['663']], [['throw 633', 'stand']], [['throw 633', 'keep 63 cover']]])('%j ends in no hum', (steps) => {
  expect(events(play(namibia('Anna', 'Ben'), ...steps))).toEqual([]);
});

test('a hum can be called by hand, where the table hums at all', () => {
  expect(events(play(knoble('Anna', 'Ben'), 'hum'))).toEqual(['hum']);
  expect(refused(schocken('Anna', 'Ben'), 'hum')).toBe('no-hum');
});
