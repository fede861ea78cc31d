import { expect, test } from './fixture';
import { atTheCup, expectDice, expectPiles, moment, remark, seat, story, type } from './pad';

test('a Namibia game on the board, by number pad alone', async ({ loneBoard: board }) => {
  await type(board, '⏎ 1 3');
  await type(board, '5 2 5');
  await expect(story(board)).toContainText('Player 1 and Player 3 tied');
  await type(board, '1 4');
  await expect(atTheCup(board)).toContainText('Player 3');

  await type(board, '8 115 633');
  await expect(moment(board, 'hum')).toContainText('633 Squadron');
  await type(board, '641');
  await expectPiles(board, [5, 0, 0], 12);
  await expect(story(board)).toContainText('Player 1 takes 5 deckels for Player 3’s Max 5');
  await expectDice(seat(board, 2), '641');

  await type(board, '-');
  await expect(remark(board)).toHaveText('Took back Player 2’s 641.');
  await expectPiles(board, [0, 0, 0], 17);
  await type(board, '221');
  await expectPiles(board, [0, 5, 0], 12);

  await type(board, '*3⏎');
  await expect(moment(board, 'gin')).toContainText('Warm gin for Player 3');
  await expect(seat(board, 3).getByLabel('Owes a shot')).toBeVisible();

  await type(board, '/1 111');
  await expect(moment(board, 'leg')).toContainText('Player 1 takes the leg');
  await type(board, '/2 111');
  await expect(moment(board, 'final')).toContainText('Player 1 against Player 2');
  await expect(seat(board, 3)).toContainText('Out');

  await type(board, '532 111');
  await expect(moment(board, 'beer')).toContainText('Player 2 buys the beer');
  await expect(story(board)).toContainText('Player 2 loses, and buys the beer');
});

test('a Knoble game on the console, by number pad alone', async ({ desk }) => {
  await type(desk, '⏎ 2 2 7 /1');
  await type(desk, '8 543 7 543');
  await expect(remark(desk)).toContainText('doesn’t beat Run 543');
  await expect(atTheCup(desk)).toContainText('Player 2');

  await type(desk, '633');
  await expect(moment(desk, 'hum')).toBeVisible();
  await expect(story(desk)).toContainText('Player 2 takes 2 decals for Player 1’s Run');

  await type(desk, '*201');
  await expect(moment(desk, 'gin')).toContainText('Player 2');
  await type(desk, '*2+');
  await expect(seat(desk, 2).getByLabel('Owes a shot')).toBeHidden();

  await type(desk, '/1 116 - /2 116 /2 115');
  await expect(moment(desk, 'leg')).toContainText('Player 2 loses the round');
  await type(desk, '221 111');
  await expect(moment(desk, 'beer')).toContainText('Player 2 buys the beer');

  await type(desk, '⏎ +');
  await expect(atTheCup(desk)).toContainText('Player 2');
  await expectPiles(desk, [0, 0], 13);
});

test('after quitting in mid-round the game is where it was, and undo reaches back', async ({ launch }) => {
  const first = await launch();
  await type(first.page, '⏎13 /1 /2115 654 421');
  await expect(atTheCup(first.page)).toContainText('Player 1');
  await expectDice(seat(first.page, 3), '421');
  await first.quit();

  const { page } = await launch();
  await expectDice(seat(page, 2), '654');
  await type(page, '532');
  await expectPiles(page, [0, 5, 2], 10);
  await type(page, '- - - -');
  await expectPiles(page, [0, 0, 0], 17);
});
