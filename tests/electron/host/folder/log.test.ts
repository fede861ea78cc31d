import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keepLog, logFile, readLog } from '../../../../electron/host/folder/log';
import { freshFolder } from '../../folder';
import { page } from '../../page';
import { Pub, START } from '../../pub';

function logging(data) {
  const quiet = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const stop = keepLog(data, 'Started.');
  onTestFinished(() => {
    stop();
    quiet.mockRestore();
  });
}

test('the log rotates, and keeps its newest lines', () => {
  const data = freshFolder();
  logging(data);
  for (let line = 1; line <= 3500; line++) console.warn(`${'-'.repeat(1000)} ${line}`);
  expect(fs.readdirSync(path.dirname(logFile(data)))).toHaveLength(2);
  expect(readLog(data).length).toBeLessThan(2_010_000);
  expect(readLog(data).trimEnd()).toMatch(/ 3500$/);
});

test('an entry that can’t be saved is told to every screen and the log, until one can', () => {
  const pub = new Pub().play(...START);
  logging(pub.data);
  const { messages } = page(pub, { kind: 'watcher' });
  fs.renameSync(pub.journal(1), `${pub.journal(1)}.away`);
  expect(pub.send('641').code).toBe('not-saved');
  fs.renameSync(`${pub.journal(1)}.away`, pub.journal(1));
  pub.play('641');
  expect(messages.map(({ venue }) => venue.unsaved)).toEqual([
    expect.stringMatching(/^000001.jsonl does not exist/),
    null,
  ]);
  expect(readLog(pub.data)).toMatch(/could not be saved.*Saving works again/s);
});
