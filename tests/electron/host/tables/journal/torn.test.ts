import fs from 'node:fs';
import { expect, test } from 'vitest';
import { linesOf, Pub, START } from '../../../pub';

const LINE = '{"rev":3,"time":"2025-03-01T20:00:00.000Z","command":{"type":"join","name":"Jürgen"}}\n';

test.each([
  ['one byte', '{'],
  ['half a line', LINE.slice(0, 40)],
  ['half a character', Buffer.from(LINE).subarray(0, LINE.indexOf('ü') + 1)],
  ['NULs', '\0'.repeat(4096)],
  ['half a line and NULs', LINE.slice(0, 40).padEnd(500, '\0')],
  ['NULs and the end of a line', LINE.slice(40).padStart(LINE.length, '\0')],
])('a power cut that left %s loses nothing confirmed, and is cut off before the next line', (_, tail) => {
  const pub = new Pub().play(...START);
  const { view } = pub;

  pub.restart(() => fs.appendFileSync(pub.journal(1), tail));

  expect([pub.view, pub.notices]).toEqual([view, []]);
  expect(linesOf(pub.play('641').journal(1)).map(({ rev }) => rev)).toEqual([undefined, 1, 2, 3]);
});

test('NULs in place of the last line break are a torn write too', () => {
  const pub = new Pub().play(...START);
  pub.restart(() => fs.appendFileSync(pub.journal(1), `${LINE.trimEnd()}\0\0\0`));
  expect(pub.notices).toEqual([]);
  expect(pub.play('641').restart().notices).toEqual([]);
});

test('a game whose file was never finished did not start', () => {
  const pub = new Pub().play(...START);
  pub.restart(() => fs.writeFileSync(`${pub.journal(2)}.partial`, '{"format":1,'));
  expect([pub.view.rev, pub.notices]).toEqual([2, []]);
  expect(pub.play('new knoble Anna Ben').restart().view.rules).toBe('knoble');
});

test.each([
  ['deleted', (file) => fs.rmSync(file)],
  ['shortened', (file) => fs.truncateSync(file, 100)],
])('nothing is confirmed into a journal that was %s under the host, until it is back', (_, spoil) => {
  const pub = new Pub().play(...START);
  const [view, bytes] = [pub.view, fs.readFileSync(pub.journal(1))];

  spoil(pub.journal(1));
  expect(pub.send('641', { id: 'again' }).code).toBe('not-saved');
  expect(pub.view).toEqual(view);

  fs.writeFileSync(pub.journal(1), bytes);
  expect(pub.send('641', { id: 'again' }).table.rev).toBe(3);
});

test('a journal cut at any byte of its last lines opens, with every whole line', () => {
  const pub = new Pub().play(...START);
  const views = [pub.view, pub.play('Jürgen joins').view, pub.play('641').view];
  const bytes = fs.readFileSync(pub.journal(1));
  const lineEnds = [...bytes.keys()].filter((at) => bytes[at] === 0x0a).slice(-3);
  for (let length = lineEnds[0]; length <= bytes.length; length++) {
    pub.restart(() => fs.writeFileSync(pub.journal(1), bytes.subarray(0, length)));
    expect([pub.view, pub.notices], `${length} bytes`).toEqual([
      views[lineEnds.findLastIndex((end) => end <= length)],
      [],
    ]);
  }
});
