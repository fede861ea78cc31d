import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { HistoryThread } from '../../../../electron/host/records/thread';
import { ROOT } from '../../folder';
import { Pub, WHOLE_GAME } from '../../pub';

test('each question gets its own answer, though the thread is resumed without having been held', async () => {
  const thread = new HistoryThread(path.join(ROOT, 'out/main/history-worker.cjs'), new Pub().play(...WHOLE_GAME).data);
  onTestFinished(() => thread.hold());
  const ask = (topic, input) => thread.ask({ topic, input, roster: [], losses: [] });
  const league = ask('league', { from: null, to: null, minGames: 1 });
  thread.resume();
  expect(await Promise.all([league, ask('story', { table: 9, game: 9 })])).toMatchObject([
    { games: 1 },
    { code: 'no-such-game' },
  ]);
});
