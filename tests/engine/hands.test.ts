import { expect, test } from 'vitest';
import { classOf, ladder } from '../../engine/hand';
import { CLASSES, costOf, LADDER } from './ladder';
import { deckels, faces, hands, namibia, play, ranking, schocken } from './notation';

test('the 56 hands stand in one line', () => {
  expect(LADDER).toHaveLength(56);
  expect(ladder({ specials: [] }).map((dice) => dice.join(''))).toEqual(LADDER);
});

test.each(Object.entries(CLASSES))('the class %s holds its own hands', (name, members) => {
  expect(LADDER.filter((hand) => classOf(faces(hand), []) === name)).toEqual(members);
});

test('each hand beats the next one down, though it is thrown later, and costs what it is worth', () => {
  for (const [at, hand] of LADDER.slice(1, -1).entries()) {
    const game = play(schocken('Anna', 'Ben'), LADDER[at + 2], hand);
    expect(deckels(game), hand).toMatchObject({ Anna: costOf(hand), Ben: 0 });
  }
});

test('Max 2 beats every triple, though it is worth less', () => {
  expect(deckels(play(namibia('Anna', 'Ben', 'Cleo'), '555', '112', '421'))).toMatchObject({ Cleo: 2, bank: 15 });
  expect(ranking(play(schocken('Anna', 'Ben'), '666', '112'))).toEqual(['Ben', 'Anna']);
});

test.each(['146', '164', '416', '461', '614', '641'])('%s is the hand 641', (dice) => {
  expect(hands(play(namibia('Anna', 'Ben'), dice)).Anna).toBe('641');
});
