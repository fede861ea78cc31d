import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixture';
import { story, type } from './pad';
import { playGame } from './records';

test('the Undo button and the board’s key ask before an earlier night is reopened', async ({ launch, data }) => {
  const first = await launch();
  await playGame(first.page, ['Anna', 'Ben'], 'Ben');
  await first.quit();
  const journal = path.join(data, 'tables', '1', '000001.jsonl');
  fs.writeFileSync(journal, fs.readFileSync(journal, 'utf8').replace(/"time":"[^"]+"/g, '"time":"2024-03-08T21:00"'));

  const app = await launch();
  const [desk, board] = [app.page, await app.open('/board?table=1')];
  const question = (page) => page.getByRole('dialog', { name: /^Reopen the game of Friday,? 8 March 2024\?$/ });
  await desk.getByRole('button', { name: /Undo/ }).dblclick();
  await expect(question(desk)).toBeVisible();
  await desk.getByRole('button', { name: /Back/ }).click();

  await expect(story(board)).toContainText('Ben loses');
  await type(board, '----');
  await expect(question(board)).toBeVisible();
  await board.getByRole('button', { name: 'Yes, reopen it' }).click();
  await expect(story(desk)).not.toContainText('buys the beer');
});
