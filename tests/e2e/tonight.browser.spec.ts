import { rely } from '../electron/client';
import { expect, test } from './fixture';
import { seatPlayers, story, type } from './pad';

test('a gin outlasts a new game, is served, and can be taken back', async ({ desk, board }) => {
  await seatPlayers(desk, ['Anna', 'Ben']);
  await type(board, '/1 *2⏎ 09 3 2 +');
  await board.keyboard.press('t');
  const onTv = board.getByRole('row', { name: 'Ben' }).getByRole('cell');
  await expect(onTv).toHaveText(['0 of 0', '–', '–', '–', '1']);

  await desk.getByRole('button', { name: 'Club' }).click();
  await desk.getByRole('button', { name: 'Tonight', exact: true }).click();
  await expect(desk.getByRole('heading', { name: /day,? \d+ \w+ \d{4}$/ })).toBeVisible();
  const gin = desk.getByRole('group', { name: 'Ben: Gin' });
  await gin.getByRole('button', { name: 'Ben has been served a gin' }).click();
  await expect(gin).toContainText('0 owed 1 served');
  await expect(onTv).toHaveText(['0 of 0', '–', '–', '1', '–']);
  await gin.getByRole('button', { name: 'Take back' }).click();
  await expect(gin).toContainText('1 owed 0 served');
});

test('Tonight and the hall join the slides once they have something to show', async ({ launch }) => {
  const { page: board, origin } = await launch({ path: '/board?table=1' });
  const sheet = board.locator('[data-sheet]');
  const after = async (seconds, kind) => {
    await board.clock.fastForward(seconds * 1000);
    await expect(sheet).toHaveAttribute('data-sheet', kind);
  };
  await board.clock.install();
  await type(board, '.');
  await after(30, 'ladder');

  const { call, close } = await rely(origin);
  await call('command', { table: 1, command: { type: 'new-game', rules: 'namibia', players: ['Anna', 'Player 2'] } });
  close();
  await expect(sheet).toBeHidden();
  await type(board, '/1 /2111 /2111');
  await expect(story(board)).toContainText('buys the beer');
  await after(30, 'tonight');
  await expect(sheet.getByRole('row', { name: 'Player 2' }).getByRole('cell')).toHaveText([
    '1 of 1',
    '–',
    '1',
    '–',
    '–',
  ]);
  await after(15, 'hall');
  await expect(sheet.getByRole('listitem')).toHaveText([/Aus most often\s*Anna\s*2\+/]);
});
