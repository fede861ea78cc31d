import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { Pub, START } from '../../../pub';

afterEach(() => vi.restoreAllMocks());

/** Killing a process leaves the system's cache intact, so only the calls themselves can show that it was flushed. */
function stepsOf(pub, command) {
  const steps = [];
  const note = (call, step) => {
    const real = fs[call];
    vi.spyOn(fs, call).mockImplementation((...given) => {
      const result = real(...given);
      steps.push(step(...given));
      return result;
    });
  };
  const synced = (descriptor) => (fs.fstatSync(descriptor).isDirectory() ? 'sync folder' : 'sync');
  note('writeSync', () => 'write');
  note('renameSync', () => 'rename');
  note('fsyncSync', synced);
  note('fdatasyncSync', synced);
  pub.host.broadcast.listen(({ kind }) => kind === 'table' && steps.push('tell'));
  pub.play(command);
  return steps;
}

test('an entry is on the disk before any screen hears of it', () => {
  expect(stepsOf(new Pub().play(...START), '641')).toEqual(['write', 'sync', 'tell']);
});

test('so is a new game’s file, and its name in the folder', () => {
  const folder = process.platform === 'win32' ? [] : ['sync folder'];
  expect(stepsOf(new Pub().play(...START), START[0])).toEqual(['write', 'sync', 'rename', ...folder, 'tell']);
});
