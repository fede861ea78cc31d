import { expect, test } from './fixture';
import { atTheCup, expectDice, expectPiles, moment, namibia, remark, seat, story, type } from './pad';

test('the starter’s late turn fills the board, and takes no dice', async ({ loneBoard: board }) => {
  await type(board, `${namibia(2)} 7664 543`);
  await expect(board.getByRole('dialog')).toContainText('Player 1: turn the sixes?');
  await expect(board.getByRole('dialog').getByRole('listitem')).toHaveText('Player 2');
  await expectDice(board.getByRole('dialog').getByRole('listitem'), '543');
  await type(board, '1');
  await expect(remark(board)).toHaveText('Answer the question first.');
  await type(board, '+ 113');
  await expectPiles(board, [0, 3], 14);
});

test('a covered cup is lifted when all have thrown', async ({ loneBoard: board }) => {
  await type(board, `${namibia(2)} 8 0⏎`);
  await expect(seat(board, 1)).toContainText('Covered');
  await expect(seat(board, 2)).toContainText('Up to 2 throws');
  await type(board, '543');
  await expect(atTheCup(board)).toContainText('Lift the cup');
  await type(board, '421');
  await expectPiles(board, [2, 0], 15);
});

test('two Aus go to a play-off', async ({ loneBoard: board }) => {
  await type(board, `${namibia(2)} 111 111`);
  await expect(board.getByRole('dialog')).toContainText('Play-off: which format?');
  await type(board, '8 421');
  await expect(seat(board, 1)).toContainText('7 dots');
  await type(board, '643');
  await expect(seat(board, 1).getByLabel('Holds a leg')).toBeVisible();
});

test('a whole round asks about the Julie after a triple, and for the winner when he pays', async ({
  loneBoard: board,
}) => {
  await type(board, `${namibia(3)} /1444`);
  await expect(board.getByRole('dialog')).toContainText('Any Julie?');
  await type(board, '+ /2116 /3116');
  await expectPiles(board, [8, 6, 3], 0);
  await type(board, '/1113');
  await expect(board.getByRole('dialog')).toContainText('Who won, and pays?');
  await type(board, '3');
  await expectPiles(board, [11, 6, 0], 0);
  await expect(story(board)).toContainText('paid by Player 3');
  await expect(seat(board, 3)).toContainText('Out');
});

test('the first Knoble game asks about swearing, and no later one does', async ({ loneBoard: board }) => {
  await type(board, '⏎22');
  await expect(board.getByRole('dialog')).toContainText('Which wording?');
  await type(board, '8 /1 221');
  await expect(seat(board, 1)).toContainText('Julie');
  await type(board, '/2111 /2111 +');
  await expect(moment(board, 'greeting')).toContainText('Your good health!');
  await type(board, '⏎22');
  await expect(story(board)).toContainText('One die each');
});
