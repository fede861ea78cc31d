import { expect, test } from './fixture';
import { atTheCup, expectPiles, moment, seat, story, type } from './pad';

/** Types, and says how many keys the page really received. */
async function count(page, keys) {
  await page.evaluate(() => {
    window.pressed = 0;
    window.counter ??= () => window.pressed++;
    addEventListener('keydown', window.counter, true);
  });
  for (const entry of keys.split(' ')) await type(page, entry);
  return page.evaluate(() => window.pressed);
}

// The same game at each depth: A takes the first leg, B the second, and A loses the final.
const DEPTHS = [
  ['every throw', '022', '/A 632⏎ 115 654 632⏎ 111 654 111 632 654 111 632', 39],
  ['final hands', '', '/A 632 115 654 632 111 654 111 632 654 111 632', 37],
  ['whole rounds', '', '/A /A115 /A111 /B111 /A111', 24],
  ['deckels', '', '+A5 +A9 +A3 +B9 +B8 +A9 +A8', 23],
  ['legs', '', '+A+ +B+ +A+', 11],
];

for (const [depth, mode, game, keysWithRematch] of DEPTHS)
  test(`a night of three games by ${depth}, on the pad alone`, async ({ loneBoard: board }) => {
    await type(board, `⏎13 ${mode}`);
    for (const [a, b] of ['12', '23', '12']) {
      const played = await count(board, game.replaceAll('A', a).replaceAll('B', b));
      await expect(moment(board, 'beer')).toContainText(`Player ${a} buys the beer`);
      await expect(story(board)).toContainText(`Player ${a} loses`);
      expect(played + (await count(board, '⏎+'))).toBe(keysWithRematch);
      await expect(story(board)).not.toContainText('loses');
      // A `+` straight after the rematch's would count as doubled.
      await board.waitForTimeout(500);
    }
    await board.keyboard.press('t');
    await expect(board.getByRole('row', { name: /Player 1/ })).toContainText(/Player 1\s*2/);
    await expect(board.getByRole('row', { name: /Player 2/ })).toContainText(/Player 2\s*1/);
  });

test('what a busy bartender saw takes few keys, and mixes with the dice', async ({ loneBoard: board }) => {
  await type(board, '⏎13 /1 654');
  expect(await count(board, '+25')).toBe(3);
  await expectPiles(board, [0, 5, 0], 12);
  await expect(story(board)).toContainText('Player 2 takes 5 deckels');

  await expect(atTheCup(board)).toContainText('Player 2');
  expect(await count(board, '+⏎')).toBe(2);
  await expect(atTheCup(board)).toContainText('Player 3');
  await type(board, '113 421');
  await expectPiles(board, [3, 5, 0], 9);

  expect(await count(board, '+/ 9 8 0')).toBe(2 + 3);
  await expectPiles(board, [9, 8, 0], 0);
  await expect(seat(board, 3)).toContainText('Out');
  expect(await count(board, '+12 2')).toBe(3 + 1);
  await expectPiles(board, [11, 6, 0], 0);

  expect(await count(board, '+3+')).toBe(3);
  await expect(moment(board, 'leg')).toContainText('Player 3 takes the leg');
  await type(board, '-');
  await expectPiles(board, [11, 6, 0], 0);
  expect(await count(board, '+3/')).toBe(3);
  await expect(moment(board, 'beer')).toContainText('Player 3 buys the beer');
});

test('a newcomer’s name is spelled on the pad', async ({ loneBoard: board }) => {
  await type(board, '⏎13 /1 061');
  await expect(board.getByRole('textbox', { name: 'Name' })).toBeVisible();
  await type(board, '33 7777 444 ⏎');
  await type(board, '⏎');
  await expect(seat(board, 4)).toContainText('Esi');
});
