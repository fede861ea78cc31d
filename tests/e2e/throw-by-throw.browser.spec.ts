import { expect, test } from './fixture';
import { atTheCup, expectDice, expectPiles, knoble, moment, namibia, remark, schocken, seat, story, type } from './pad';
import { openSettings } from './records';

const EVERY_THROW = '022';

test.use({ reducedMotion: 'no-preference' });

test('Namibia: kept dice, a turn, a bonus throw, a cover and a late turn', async ({ loneBoard: board }) => {
  await type(board, `${namibia(3)} ${EVERY_THROW} 542 431`);
  await expect(seat(board, 1)).toContainText('Throw 2 of 3');
  await expectDice(seat(board, 1).locator('.kept'), '1');
  await type(board, '66');
  await type(board, '⏎');

  await type(board, '552 78 3 0⏎');
  await expect(seat(board, 2)).toContainText('Covered');
  await expectDice(seat(board, 2), '55');

  await type(board, '432 532 662');
  await expect(board.getByRole('dialog')).toContainText('Turning earns a bonus throw');
  await type(board, '+');
  await expect(seat(board, 3)).toContainText('Bonus throw');
  await type(board, '43');

  await expect(board.getByRole('dialog')).toContainText('Player 1: turn the sixes?');
  await type(board, '+ 4');
  await expect(atTheCup(board)).toContainText('Lift the cup');
  await type(board, '5');
  await expectPiles(board, [0, 0, 4], 13);
});

test('Knoble: the red die, must beat, cocked dice and a Julie', async ({ loneBoard: board }) => {
  await type(board, `${knoble(2)} ${EVERY_THROW} 664`);
  await expectDice(seat(board, 1).locator('.place:has(.red)'), '6');
  await type(board, '+');
  await expect(story(board)).toContainText('The superstitious never turn the red die');
  await expect(board.getByRole('dialog')).toHaveCount(0);
  await type(board, '13 ⏎');

  await expect(story(board)).toContainText('must beat Two ones and a 3');
  await type(board, '221');
  await expect(atTheCup(board)).toContainText('Piss-Flaps');
  await type(board, '⏎');
  await expect(remark(board)).toContainText('a throw is left');

  await type(board, '04 *201');
  await expect(moment(board, 'gin')).toContainText('Player 2');
  await type(board, '54');
  await expectPiles(board, [0, 3], 10);
});

test('Schocken: only ones are kept, and the three depths mix', async ({ loneBoard: board }) => {
  await type(board, `${schocken(3)} ${EVERY_THROW} 551 7`);
  await expect(remark(board)).toContainText('only ones');
  await type(board, '66 + 0⏎');
  await type(board, '7543 421 ⏎');
  await expect(atTheCup(board)).toContainText('Lift the cup');
  await type(board, '2');
  await expect(story(board)).toContainText('Player 3 takes 2 Deckel for Player 1’s Schock 2');
  await type(board, '/2114');
  await expectPiles(board, [0, 4, 2], 7);
});

test('each play-off format', async ({ loneBoard: board }) => {
  await type(board, `${namibia(2)} ${EVERY_THROW}`);
  for (const [formatAndThrow, loser] of [
    ['7 211', 2],
    ['8 211', 1],
    ['9 10 541', 2],
  ]) {
    await type(board, `111 111 ${formatAndThrow} 654`);
    await expect(seat(board, loser).getByLabel('Holds a leg')).toBeVisible();
    await expectDice(seat(board, 2), '654');
    await type(board, '-----');
    await expect(seat(board, 1)).toContainText('Throw 1 of 3');
  }
});

test('a whole game on on-screen dice', async ({ desk }) => {
  test.slow();
  await openSettings(desk, 'House rules');
  await desk.getByRole('button', { name: 'New house rules' }).click();
  await desk.getByLabel('Name', { exact: true }).fill('Quick');
  await desk.getByRole('button', { name: 'Schocken' }).click();
  await desk.getByRole('spinbutton', { name: 'Deckel' }).fill('3');
  await desk.getByRole('button', { name: 'Save' }).click();
  await desk.getByRole('button', { name: 'Game', exact: true }).click();

  await type(desk, '⏎42 023');
  await desk.getByRole('button', { name: '5 Throw' }).click();
  await expect(story(desk)).toContainText(/Player 1 threw a [1-6]/);
  while (!(await desk.getByText('The game is over').first().isVisible())) await type(desk, '5'.repeat(12));
  await expect(story(desk)).toContainText(/Player [12] loses, and buys the beer/);
});
