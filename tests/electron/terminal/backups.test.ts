import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { knobel, launch } from '../cli';
import { contentsOf, fileWith, freshFolder, journalsOf, ROOT } from '../folder';
import { lostBy } from '../host/records/nights';
import { Pub, START } from '../pub';

const inFreshFolder = (name) => path.join(freshFolder(), name);

test('a backup is saved beside a running scoreboard, and restored into a folder that is not there yet', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...START);
  const [file, data, before] = [inFreshFolder('friday.zip'), inFreshFolder('new'), contentsOf(pub.data)];
  for (let times = 0; times < 2; times++) {
    const saved = await knobel('backup', file, '--data', pub.data);
    expect(saved).toEqual({ exitCode: 0, stdout: `Saved 2 games in ${file}.\n`, stderr: '' });
  }
  expect(contentsOf(pub.data)).toEqual(before);

  const restored = await knobel('restore', file, '--data', data);
  expect(restored).toEqual({ exitCode: 0, stdout: `Restored 2 games into ${data}.\n`, stderr: '' });
  expect(new Pub(data).view).toEqual(pub.view);
});

test('it restores a backup of the first release', async () => {
  const data = freshFolder();
  await knobel('restore', path.join(ROOT, 'tests/fixtures/backup-1.knobel-backup'), '--data', data);
  expect(journalsOf(data)).toEqual(journalsOf(path.join(ROOT, 'tests/fixtures/data-1')));
});

test('each says why it can’t, exits 1 and changes nothing', async () => {
  const [pub, letter] = [new Pub().play(...START), fileWith('Dear brewery')];
  const refusals = await Promise.all([
    knobel('backup', letter, '--data', pub.data),
    knobel('backup', inFreshFolder('a.zip'), '--data', inFreshFolder('away')),
    knobel('backup', inFreshFolder('away/a.zip'), '--data', pub.data),
    knobel('restore', letter),
    knobel('restore', letter, '--data', pub.data),
  ]);
  const causes = [
    /exists already/,
    /data folder .* does not exist/,
    /not be saved: .* not exist/,
    /not a Knobel/,
    /in use/,
  ];
  expect(refusals).toEqual(causes.map((cause) => ({ exitCode: 1, stdout: '', stderr: expect.stringMatching(cause) })));
  expect(fs.readFileSync(letter, 'utf8')).toBe('Dear brewery');
});

test('a backup several times the size of the heap is saved and restored', async () => {
  const pub = new Pub().play(...lostBy('Ben'));
  pub.stop();
  // Blank lines are passed over, and make a long journal that is quick to read.
  const padded = fs.readFileSync(pub.journal(1), 'utf8').replace(/\n(?=.*\n$)/, `\n${' '.repeat(2e6)}\n`);
  for (let game = 1; game <= 80; game++)
    fs.writeFileSync(pub.journal(game), padded.replace('"game":1', `"game":${game}`));
  const [file, data] = [inFreshFolder('years.zip'), freshFolder()];
  const inSmallHeap = (...args) => launch(args, { env: { NODE_OPTIONS: '--max-old-space-size=48' } }).ended;

  expect(await inSmallHeap('backup', file, '--data', pub.data)).toMatchObject({ exitCode: 0 });
  expect(await inSmallHeap('restore', file, '--data', data)).toMatchObject({
    stdout: expect.stringContaining('80 games'),
  });
  expect(fs.readFileSync(path.join(data, 'tables/1/000080.jsonl'), 'utf8')).toBe(
    fs.readFileSync(pub.journal(80), 'utf8'),
  );
});

test('the league and a backup warn of a game that was cut short behind the index, and the league counts it', async () => {
  const pub = new Pub().play(...lostBy('Ben'), ...lostBy('Ben'), ...lostBy('Ben'));
  const league = () => knobel('league', '--json', '--data', pub.data);
  const losses = ({ stdout }) => JSON.parse(stdout).map((row) => row.losses);
  const before = await league();
  fs.truncateSync(pub.journal(1), fs.statSync(pub.journal(1)).size - 100);
  const after = await league();
  expect((await knobel('backup', inFreshFolder('a.zip'), '--data', pub.data)).stderr).toContain('It lacks 1 game');
  expect([before.stderr, after.stderr, losses(after)]).toEqual([
    '',
    expect.stringContaining('1 stored game'),
    [0, 0, 3],
  ]);
});
