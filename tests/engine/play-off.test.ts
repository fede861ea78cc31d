import { expect, test } from 'vitest';
import { hands, idle, legs, namibia, phase, play, ranking, refused, toPlay, view } from './notation';

const twoAus = play(namibia('Anna', 'Ben'), '111', '111');
const fourAus = play(namibia('Anna', 'Ben', 'Cleo', 'Dirk'), '111', '111', '111', '111', 'play-off dots');
const withBystander = play(namibia('Anna', 'Ben', 'Cleo', { ties: 'fewer-throws' }), '111', '532', '111 in 1');

test('two Aus call for a play-off, which waits for its format', () => {
  expect(view(twoAus)).toMatchObject({ phase: 'play-off', toPlay: null, limit: 3 });
  expect(refused(twoAus, '641')).toBe('format-needed');
});

test('one Aus does not, and nor do other equal hands', () => {
  expect(phase(play(namibia('Anna', 'Ben'), '111', '116'))).toBe('round');
  expect(phase(play(namibia('Anna', 'Ben'), '116', '116'))).toBe('round');
});

test('an Aus found in the opening counts', () => {
  expect(phase(play(namibia('Anna', 'Ben'), 'cover', '111', 'throw 111'))).toBe('play-off');
});

test('without the switch the tie rule ranks them', () => {
  expect(legs(play(namibia('Anna', 'Ben', { playOff: false }), '111', '111'))).toEqual({ Anna: 0, Ben: 1 });
});

test('the format is picked once', () => {
  expect(refused(twoAus, 'play-off dots', 'play-off generals')).toBe('format-chosen');
});

test.each([
  ['generals', '112', '665'],
  ['dots', '643', '421'],
  ['dots', '665', '111'],
  ['closest 10', '432', '642'],
  ['closest 10', '542', '431'],
  ['closest 3', '221', '321'],
  ['closest 18', '666', '665'],
])('in %s, %s beats %s', (format, better, worse) => {
  expect(legs(play(twoAus, `play-off ${format}`, worse, better))).toEqual({ Anna: 1, Ben: 0 });
  expect(legs(play(twoAus, `play-off ${format}`, better, worse))).toEqual({ Anna: 0, Ben: 1 });
});

test("generals goes by the house's ladder", () => {
  const table = namibia('Anna', 'Ben', { specials: [{ dice: [4, 2, 1], name: 'Jule', deckels: 7 }] });
  expect(legs(play(table, '111', '111', 'play-off generals', '116', '421')).Anna).toBe(1);
});

test('only the Aus throw, in throwing order', () => {
  const game = play(idle, 'new namibia Anna Ben Cleo', 'Cleo starts', '111', '532', '111', 'play-off dots');
  expect([game, play(game, '641')].map(toPlay)).toEqual(['Cleo', 'Ben']);
});

test('a throw is three dice with nothing kept, and a count of throws is ignored', () => {
  const game = play(namibia('Anna', 'Ben'), '111 in 1', '111', 'play-off dots');
  expect(refused(game, 'throw 64')).toBe('wrong-dice-count');
  expect(refused(game, 'keep 1 throw 64')).toBe('cannot-keep');
  expect(legs(play(game, 'keep none throw 664', '532 in 3')).Ben).toBe(1);
});

test('a tie is thrown again in the same format', () => {
  const game = play(twoAus, 'play-off closest 10', '432', '542');
  expect(view(game)).toMatchObject({ phase: 'play-off', toPlay: 1 });
  expect(legs(play(game, '631', '665'))).toEqual({ Anna: 0, Ben: 1 });
});

test('two ties are thrown again apart, the better place first', () => {
  const game = play(fourAus, '321', '654', '222', '555');
  expect(toPlay(game)).toBe('Ben');
  expect(toPlay(play(game, '221', '322'))).toBe('Anna');
  expect(ranking(play(game, '221', '322', '666', '665'))).toEqual(['Dirk', 'Ben', 'Anna', 'Cleo']);
});

test('it goes on until all are ranked, even once the last place is known', () => {
  expect(view(play(fourAus, '654', '555', '432', '221'))).toMatchObject({ phase: 'play-off', toPlay: 1 });
});

test('it cannot be skipped where it decides the leg', () => {
  expect(refused(twoAus, 'play-off skip')).toBe('cannot-skip');
  expect(refused(twoAus, 'play-off dots', '641', 'play-off skip')).toBe('cannot-skip');
});

test('a player without an Aus takes the leg, however it ends', () => {
  const game = play(withBystander, 'play-off dots', '665', '221');
  expect(ranking(game)).toEqual(['Anna', 'Cleo', 'Ben']);
  expect(legs(game).Ben).toBe(1);
});

test.each([[[]], [['play-off dots']], [['play-off dots', '666']]])(
  'so it may then be skipped after %j, and the tie rule ranks the Aus',
  (steps) => {
    const game = play(withBystander, ...steps, 'play-off skip');
    expect(ranking(game)).toEqual(['Cleo', 'Anna', 'Ben']);
    expect(legs(game).Ben).toBe(1);
  },
);

test('the view shows its format and throws, and the hands stay Aus', () => {
  const game = play(withBystander, 'play-off closest 10', '146');
  expect(view(game).playOff).toEqual({
    format: { format: 'closest', number: 10 },
    tied: [
      { seat: 1, dice: [6, 4, 1] },
      { seat: 3, dice: null },
    ],
  });
  expect(hands(game)).toEqual({ Anna: '111', Ben: '532', Cleo: '111' });
  expect(view(play(game, '532')).playOff).toBeNull();
});

test('a player who is out does not make it skippable', () => {
  const final = play(namibia('Anna', 'Ben', 'Cleo'), 'Anna loses to 111', 'Cleo loses to 111');
  expect(refused(final, '111', '111', 'play-off skip')).toBe('cannot-skip');
});
