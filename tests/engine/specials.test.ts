import { expect, test } from 'vitest';
import { ladder } from '../../engine/hand';
import { deckels, faces, idle, legs, namibia, newGame, play, refused, schocken } from './notation';

const special = (dice, deckels) => ({ dice: faces(dice), name: 'Jule', deckels });
const table = (...specials) => schocken('Anna', 'Ben', { specials });

test('a special beats Max 6 and costs its own worth', () => {
  expect(deckels(play(table(special('421', 7)), '116', '421'))).toEqual({ Anna: 7, Ben: 0, bank: 6 });
});

test('an Aus still beats it', () => {
  expect(legs(play(table(special('421', 7)), '421', '111'))).toEqual({ Anna: 1, Ben: 0 });
});

test('specials rank in the order listed, whatever they are worth and however their dice are written', () => {
  const line = ladder({ specials: [special('122', 2), special('421', 7), special('311', 9)] }).map((dice) =>
    dice.join(''),
  );
  expect(line.slice(0, 8)).toEqual(['111', '221', '421', '311', '611', '511', '411', '211']);
  expect(line).toHaveLength(56);
  expect(line.at(-1)).toBe('322');
});

test('a Max that is lifted out of its class costs what the house says', () => {
  expect(deckels(play(table(special('311', 9)), '311', '611')).Ben).toBe(9);
});

test('a triple that is lifted out of its class no longer upsets with a Julie', () => {
  const game = play(namibia('Anna', 'Ben', 'Cleo', { specials: [special('444', 5)] }), '444', '532', '221');
  expect(deckels(game)).toMatchObject({ Ben: 0, Cleo: 5 });
});

test('1-1-1 cannot be a special, and no hand can be one twice', () => {
  const start = (...specials) => refused(idle, newGame('schocken', 'Anna', 'Ben', { specials }));
  expect(start(special('111', 7))).toBe('special-aus');
  expect(start(special('421', 7), special('124', 9))).toBe('special-twice');
});
