import fs from 'node:fs';
import path from 'node:path';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import { expect, test } from 'vitest';
import { draw } from '../../vision/scene';
import { knobel } from '../cli';
import { freshFolder } from '../folder';

function saved(files) {
  const folder = freshFolder();
  return Object.entries(files).map(([name, bytes]) => {
    fs.writeFileSync(path.join(folder, name), bytes);
    return path.join(folder, name);
  });
}

function photo(format, things) {
  const { data, ...size } = draw(things);
  return format().encode({ ...size, data: Buffer.from(data.buffer) });
}

test('photos are read by what they hold, whatever they are named', async () => {
  const files = saved({ 'a.jpg': photo(jpeg, '2a 6b 4c'), 'b.jpg': photo(png, '1e'), 'c.png': photo(png, '') });
  const { exitCode, stdout } = await knobel('dice', 'read', ...files, '--json');
  expect(JSON.parse(stdout)).toEqual([[6, 4, 2], [1], []].map((dice, at) => ({ file: files[at], dice })));
  expect(exitCode).toBe(0);
});

test('a file that is no photo is named, and the rest are still read', async () => {
  const good = photo(jpeg, '3a 5b');
  const files = saved({ 'notes.png': 'Anna', 'cut.jpg': good.subarray(0, 2000), 'huge.png': '', 'good.jpg': good });
  fs.truncateSync(files[2], 101e6);
  const { exitCode, stdout, stderr } = await knobel('dice', 'read', 'gone.png', ...files);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/^gone.png can’t be read: .*(no such|not exist|missing)/),
    expect.stringMatching(/notes.png can’t be read: it is not a whole JPEG or PNG/),
    expect.stringMatching(/cut.jpg can’t be read: it is not a whole JPEG or PNG/),
    expect.stringMatching(/huge.png can’t be read: it is over 100 MB/),
  ]);
  expect([exitCode, stdout]).toEqual([1, `${files[3]}: 5 3\n`]);
});
