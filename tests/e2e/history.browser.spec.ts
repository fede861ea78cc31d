import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { saveDownload } from './downloads';
import { expect, test } from './fixture';
import { expectPiles, seatPlayers, story, type } from './pad';
import { openRecords, playGame, press } from './records';

const games = (desk) => desk.getByRole('button', { name: /Table 1 · Namibia/ });

test('finished and abandoned games are listed, and found by player', async ({ desk }) => {
  await playGame(desk, ['Anna', 'Ben'], 'Ben');
  await press(desk, 'New game');
  await seatPlayers(desk, ['Anna', 'Cleo']);
  await type(desk, '/1 115 532');
  await expectPiles(desk, [0, 5], 12);
  await type(desk, '09 3 2 +');
  await openRecords(desk, 'History');
  await expect(games(desk)).toHaveText([/Anna, Cleo\s+Abandoned/, /Anna, Ben\s+Lost by Ben/]);

  const player = desk.getByRole('combobox', { name: 'Player' });
  await player.selectOption('Ben');
  await expect(games(desk)).toHaveText([/Lost by Ben/]);
  await player.selectOption('Cleo');
  await expect(games(desk)).toHaveText([/Abandoned/]);
  await player.selectOption('Anna');
  await expect(games(desk)).toHaveCount(2);
});

test('a game opens with its chart and log, and its export replays to the same loser', async ({ app, desk, data }) => {
  await seatPlayers(desk, ['Anna', 'Ben']);
  // Anna's leg is undone, and counts for nothing.
  await type(desk, '/1 115 532 /1111 - /2111 /2111');
  await expect(story(desk)).toContainText('Ben loses, and buys the beer');
  await openRecords(desk, 'History');
  await games(desk).click();
  await expect(desk.getByRole('img', { name: 'Anna: 0, 0, 0.', exact: true })).toBeVisible();
  await expect(desk.getByRole('img', { name: /^Ben: 5, 17, 17\. .* 2 and 3\.$/ })).toBeVisible();
  await expect(desk.getByRole('article').getByRole('listitem')).toHaveText([
    /Roll-off\s+Anna/,
    /Round 1\s+Ben takes 5/,
    /Round 2\s+Ben takes the leg/,
    /Round 3\s+Ben takes the leg/,
  ]);

  const file = path.join(data, 'game.jsonl');
  await saveDownload(app, file, () => press(desk, 'Export'));
  const env = { ...process.env, KNOBEL_DATA: data };
  const replayed = JSON.parse(execFileSync(process.execPath, ['out/main/cli.cjs', 'replay', file, '--json'], { env }));
  expect(replayed).toMatchObject({ phase: 'over', loser: 2, players: [{ name: 'Anna' }, { name: 'Ben' }] });
});
