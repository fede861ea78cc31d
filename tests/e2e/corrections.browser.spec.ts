import { expect, test } from './fixture';
import { atTheCup, expectDice, expectPiles, namibia, remark, seat, type } from './pad';

const sheet = (page) => page.locator('[data-sheet]');

test('a hand from two rounds back is corrected, with a preview, and that is undone', async ({ loneBoard: board }) => {
  await type(board, `${namibia(3)} 113 641 532  421 654 652  543 642`);
  await expectPiles(board, [0, 0, 5], 12);

  await type(board, '05');
  await expect(sheet(board)).toContainText('Round 1 Player 3 takes 3 deckels for Player 1’s Max 3');
  await type(board, '3 1 116');
  await expect(board.getByRole('dialog')).toContainText('Player 3: 5 → 8 deckels');
  await expect(board.getByTestId('bank')).toHaveText('12');
  await type(board, '+');
  await expectPiles(board, [0, 0, 8], 9);
  await expectDice(seat(board, 1), '642');

  await type(board, '05');
  await expect(sheet(board)).toContainText('Max 6 (corrected)');
  await type(board, '.. -');
  await expectPiles(board, [0, 0, 5], 12);
});

test('a correction across a leg’s end names what no longer fits before anything changes', async ({
  loneBoard: board,
}) => {
  await type(board, `${namibia(3)} 111 641 532  114 421 652`);
  await expect(seat(board, 3).getByLabel('Holds a leg')).toBeVisible();

  await type(board, '05 2 3 654');
  await expect(board.getByRole('dialog')).toContainText('Round 2: Player 3’s Max 4 no longer fits');
  await type(board, '7');
  await expect(board.getByRole('dialog')).toContainText('Player 2: 0 → 1 leg');
  await type(board, '+');
  await expect(seat(board, 2).getByLabel('Holds a leg')).toBeVisible();
  await expect(seat(board, 3).getByLabel('Holds a leg')).toBeHidden();
  await expectPiles(board, [4, 0, 0], 13);
});

test('the table is set by hand, if it adds up', async ({ loneBoard: board }) => {
  await type(board, `${namibia(3)} 05/ 1 12⏎ 2 9⏎ +`);
  await expect(remark(board)).toContainText('That makes 21 deckels, but the game has 17');
  await type(board, '2 3/⏎ +');
  await expectPiles(board, [12, 3, 0], 2);
  await expect(atTheCup(board)).toContainText('Player 2');
  await type(board, '05');
  await expect(sheet(board)).toContainText('The change by hand (piles 12-3-0, seat 2 starts)');
});

test('a player is renamed by typing, and keys typed before the answer wait their turn', async ({
  loneBoard: board,
}) => {
  let line = Promise.resolve();
  await board.routeWebSocket(/link/, (socket) =>
    socket.connectToServer().onMessage((message) => line.then(() => socket.send(message))),
  );
  await board.reload();
  await board.getByRole('main').waitFor();
  await type(board, '⏎22 7 063 2');
  await expect(board.getByLabel('Name', { exact: true })).toBeVisible();

  let answer;
  line = new Promise((resolve) => (answer = resolve));
  await board.keyboard.type('Bea 2\nm');
  await type(board, '*101 065 2');
  answer();

  await expect(seat(board, 2)).toContainText('Bea 2');
  await expect(seat(board, 2).getByLabel(/Danger Mouse/)).toBeVisible();
  await expect(seat(board, 1).getByLabel('Owes a shot')).toBeVisible();
  await expect(board.getByText('Sound on')).toHaveCount(0);
});

test('the TV shows what is typed and opened on the console', async ({ desk, board }) => {
  await type(desk, `${namibia(2)} 64`);
  await expectDice(seat(board, 1), '64');
  await type(desk, '7');
  await expect(remark(board)).toContainText('does nothing here');
  await type(desk, '1 05');
  await expect(sheet(board)).toContainText('Player 1’s 641');
  await type(desk, '.. ');
  await desk.keyboard.press('l');
  await expect(sheet(board)).toContainText('6 to 2 deckels');
  await type(desk, '⏎');
  await expect(sheet(board)).toContainText('Round Table Walvis Bay 36');
  await desk.reload();
  await expect(sheet(board)).toHaveCount(0);
});
