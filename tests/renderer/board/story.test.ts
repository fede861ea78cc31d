import { describe, expect, test } from 'vitest';
import { rivalsOf } from '../../../renderer/board/rivals';
import { storyOf } from '../../../renderer/board/story';
import { overruling } from '../../../renderer/link/overruled';
import { textAt } from '../../../text/languages';
import { crowd, idle, knoble, namibia, newGame, play, schocken, view } from '../../engine/notation';

const [TWO, THREE] = [
  ['Anna', 'Ben'],
  ['Anna', 'Ben', 'Cleo'],
];
const TABLES = {
  two: namibia(...TWO),
  three: namibia(...THREE),
  four: namibia(...THREE, 'Dirk'),
  knoble: knoble(...TWO),
  schocken: schocken(...TWO),
  special: namibia(...THREE, { specials: [{ dice: [2, 2, 1], name: 'Ducks', deckels: 9 }] }),
  rolling: play(idle, newGame('namibia', ...THREE)),
};

function story(name, steps, language = 'en') {
  const table = view(play(TABLES[name], ...steps.split(', ').filter(Boolean)));
  return storyOf({ view: table, text: textAt(table, { language }), venue: { preferences: { odds: true } } });
}

function line(...told) {
  const { news, next } = story(...told);
  return [news, next].filter(Boolean).join(' ');
}

test.each([
  ['three', '', 'Anna starts, and sets the limit.'],
  ['three', 'throw 542', 'Anna may stand, or throw again.'],
  ['three', 'throw 664, turn', 'Anna is at the cup.'],
  ['three', '543', 'Anna leads with Street. To be safe, Ben needs Street 654 or better.'],
  ['two', '116', 'Anna leads with Max 6. Only Aus will do for Ben.'],
  ['three', '115, 641', 'As it stands, Ben takes 5 deckels. Cleo needs 642 or better.'],
  ['three', '115, 221', 'Julie! Ben, guard those twos. As it stands, Ben takes 5 deckels. Cleo needs 322 or better.'],
  ['three', '664, 541, 321', 'As it stands, Ben takes 2 deckels. Anna may turn the sixes.'],
  ['three', '111, 111', 'As it stands, a play-off decides. Cleo needs Aus to force a play-off.'],
  ['schocken', '221 in 1', 'Anna leads with 221. Ben needs 322 or better.'],
  ['special', '555, 221', 'As it stands, Anna takes 9 deckels. Cleo needs Triple 666 or better.'],
])('%s, after "%s": %s', (table, steps, told) => {
  expect(line(table, steps)).toBe(told);
});

describe('the player at the cup', () => {
  test.each([
    ['three', '555, 221', 'Cleo needs Julie, or at least Triple 666.'],
    ['two', '221', 'Ben needs 322 or better, but no Triple.'],
    ['three', '221', 'To be safe, Ben needs Triple 666 or better.'],
    ['four', '221, 221, 555', 'Dirk is safe with any hand.'],
    ['three', '664, 115', 'To be safe, Cleo needs 665 or better, or Max 6 if Anna turns the sixes.'],
    ['two', '664', 'Ben needs 665 or better, unless Anna turns the sixes.'],
    ['three', '664, 115, throw 665', 'Cleo is safe with 665, unless Anna turns the sixes.'],
    ['three', '664, 641', 'Cleo needs 642 or better.'],
    ['three', 'cover in 3, 641', 'To be safe, Cleo needs 642 or better. A cup is covered.'],
    ['three', '115, 651, throw 664', 'Cleo is safe with 664.'],
    ['three', '115, 651, throw 643', 'Cleo needs 652 or better.'],
    ['three', '111', 'No hand is safe for Ben yet.'],
    ['schocken', '116', 'Ben needs Schock aus, or Schock 6 within 2 throws.'],
    ['schocken', '116, throw 532, throw 532', 'Only Schock aus will do for Ben.'],
    ['schocken', '111 in 2', 'Ben needs Schock aus in 1 throw.'],
    ['schocken', '111 in 1', 'No hand can save Ben.'],
    ['knoble', '115', 'Ben must beat Two ones and a 5 to stop early.'],
    ['knoble', '111', 'Only Three ones lets Ben stop early.'],
    ['knoble', '115 in 1', 'Ben needs Two ones and a 6 or better.'],
    ['knoble', '641, throw 543', 'Ben is safe with Run 543.'],
  ])('%s, after "%s": %s', (table, steps, told) => {
    expect(story(table, steps).next).toBe(told);
  });

  test.each([
    ['two', '221 in 1', 'Safe 96%'],
    ['three', '221 in 1', 'Safe for sure 8%'],
    ['two', '664 in 1', 'Safe for now 22%'],
  ])('%s, after "%s", has the odds %s', (table, steps, odds) => {
    expect(story(table, steps).odds).toBe(odds);
  });
});

test.each([
  ['three', '115, 641, 641', 'Cleo takes 5 deckels for Anna’s Max 5. Ben won the tie on 641 by throwing first.'],
  ['schocken', '641, 641 in 2', 'Anna takes 1 Deckel for Ben’s 641. Ben won the tie on 641 with fewer throws.'],
  [
    'two',
    '111, 111, play-off dots, 421, 643',
    'Anna takes the leg for Ben’s Aus. Anna lost the play-off, 7 dots against 13 dots.',
  ],
  [
    'three',
    '111, 111, 641, play-off closest 8, 421, 643',
    'Cleo takes the leg for Anna’s Aus. Anna won the play-off for 8, 7 dots against 13 dots.',
  ],
  ['two', '111, 111, play-off dots, 421, 322', 'Anna and Ben tied, and throw again.'],
  ['two', 'Ben loses to 111, Ben loses to 111', 'Ben takes the leg for Anna’s Aus. That makes both legs.'],
  ['knoble', 'Ben loses to 111', 'Ben loses the round for Anna’s Three ones.'],
  ['three', '115, 641, 652, cocked', 'Cocked dice: Ben throws again.'],
])('%s, "%s" is explained: %s', (table, steps, news) => {
  expect(story(table, steps).news).toBe(news);
});

test.each([
  ['roll 4, roll 4, roll 2', 'Anna and Ben tied on 4, and roll again. Anna is at the cup.'],
  ['roll 4, roll 4, roll 4', 'Everyone threw a 4. All roll again. Anna is at the cup.'],
])('a roll-off of %s: %s', (steps, told) => {
  expect(story('rolling', steps).next).toBe(told);
});

describe('after a round in which Ben took 5, the news', () => {
  const ROUND = '115, 641, 652, 653';
  const FINAL = 'Anna loses to 111, Ben loses to 111';

  test.each([
    ['543, Ben leaves', 'Ben has left, and 5 deckels go back to the bank. The round is thrown again.'],
    ['543, Cleo leaves, Anna owes goats', 'Cleo has left. The round is thrown again.'],
    ['543, Cleo leaves, Dirk leaves', 'Dirk has left. The round is thrown again.'],
    ['543, Cleo leaves, 641', 'Ben leads with 641.'],
    ['543, Cleo leaves, undo', 'Ben leads with Street.'],
    ['Cleo leaves', 'Cleo has left.'],
    ['Cleo loses to 111, Cleo leaves', 'Cleo has left. This leg now counts as the first.'],
    [`${FINAL}, Ben leaves`, 'Ben has left the final.'],
    ['Esi joins', 'Esi joins.'],
    ['Cleo becomes Esi', 'Cleo is now Esi.'],
    ['543, Cleo becomes Esi', 'Cleo is now Esi. Ben leads with Street.'],
    ['Cleo moves to 1', 'Cleo moves to seat 1.'],
    ['543, set piles 1-2-3-4', 'The score was corrected. Ben leads with Street.'],
    ['543, set starter Anna', 'The score was corrected. The round is thrown again.'],
    ['rev 3 was 116', 'Round 1 was corrected. Ben takes 6 deckels for Anna’s Max 6.'],
    ['Cleo loses to 641, rev 3 was 116', 'Round 1 was corrected.'],
    ['Anna owes goats', 'Ben takes 5 deckels for Anna’s Max 5.'],
  ])('of "%s" is: %s', (steps, news) => {
    expect(story('four', `${ROUND}, ${steps}`).news).toBe(news);
  });
});

test('a game keeps its loser when he goes home', () => {
  expect(line('three', 'Ben loses to 111, Ben loses to 111, Ben leaves')).toBe('Ben lost, and has left the table.');
});

test.each([
  [
    'two',
    '221',
    'Julie! Anna, pass auf die Zweien auf. Anna führt mit Julie. Ben braucht mindestens 322, aber keinen Drilling.',
  ],
  ['schocken', '116', 'Anna führt mit Schock 6. Ben braucht Schock aus oder Schock 6 spätestens im Zweiten.'],
  [
    'three',
    '115, 641, 652, 543, Ben leaves',
    'Ben ist ausgestiegen: 5 Deckel zurück in die Bank. Die Runde wird neu geworfen. Cleo legt vor und setzt das Limit.',
  ],
])('in German, %s, after "%s": %s', (table, steps, told) => {
  expect(line(table, steps, 'de')).toBe(told);
});

test('a full table’s question shows the best hand, the lowest four and the covered cups', () => {
  const table = view(play(namibia(...crowd(8)), '664', '542', '115', 'cover', '643', '221', '652', '532'));
  expect(rivalsOf(table, textAt(table)).map(({ label }) => label)).toEqual([
    'P3',
    'P5',
    'P2',
    'P8',
    'P6',
    '1 cup covered',
  ]);
});

test.each([
  ['time', 'Anna loses to 115', 'Time was called. The score at that moment counts.'],
  ['correction', 'Anna loses to 115', 'The organiser has entered the result from a slip. This game won’t be finished.'],
  ['correction', 'Ben loses to 111, Ben loses to 111', 'The organiser has corrected the result. See the standings.'],
  ['slip', 'Ben loses to 111, Ben loses to 111', expect.stringContaining('Ben loses')],
])('a table whose round was ended by %s, after "%s", says so', (endedBy, steps, said) => {
  const table = view(play(TABLES.three, ...steps.split(', ')));
  const venue = { preferences: {}, event: { heats: [{ endedBy }] } };
  const scene = { view: table, table: 1, text: textAt(table, { language: 'en' }), venue };
  const { news, next } = storyOf(scene, overruling(scene));
  expect(`${news} ${next}`).toEqual(said);
});

test.each([
  ['three', 'pass', 'Anna sits this round out. Ben starts, and sets the limit.'],
  ['three', 'Ben takes 5', 'Ben takes 5 deckels. Ben starts the next round.'],
  ['three', 'Ben takes 5, Ben takes 6', 'Ben takes 6 deckels. Ben is one bad round from the leg.'],
  [
    'three',
    'Ben takes the leg',
    'Ben takes the leg. One more, and Ben buys the beer. If anyone else takes it, there is a final.',
  ],
  [
    'three',
    'Ben takes the leg, Anna takes the leg',
    'Anna takes the leg. Anna and Ben play the final, and the loser buys the beer.',
  ],
  ['three', 'Ben takes the leg, Ben takes the leg, rematch', 'Whoever takes both legs buys the beer.'],
])('at a table of %s, the line claims no more than “%s” tells it', (table, steps, told) => {
  expect(line(table, steps)).toBe(told);
});
