import fs from 'node:fs';
import { expect, test } from 'vitest';
import { keepDaily } from '../../../../electron/host/backup/daily';
import { asking, page } from '../../page';
import { Pub } from '../../pub';
import { lockKiosk } from '../kiosk/locked';
import { idOf, league, lostBy } from '../records/nights';

/** Since the older copy and the backup, Cleo was erased and Dirk came. Only Anna and Ben are at the table. */
async function pubWithAPast() {
  const pub = new Pub().play(...lostBy('Ben'));
  page(pub).call('setPreferences', { name: 'The Dog' });
  const older = fs.readFileSync(pub.settingsFile);
  await keepDaily(pub.host);
  await asking(pub, 'erasePerson', { id: idOf(pub, 'Cleo') });
  pub.play(...lostBy('Dirk', 'Anna Dirk'), ...lostBy('Anna', 'Anna Ben'), ...lostBy('Anna', 'Anna Ben'));
  return { pub, older };
}

const MISHAPS = [
  ['deleted', 'missing', (file) => fs.rmSync(file)],
  ['emptied', 'damaged', (file) => fs.writeFileSync(file, '')],
  ['halved', 'damaged', (file) => fs.truncateSync(file, fs.statSync(file).size >> 1)],
];

async function expectSamePeople(pub) {
  pub.play(...lostBy('Dirk', 'Anna Ben Dirk'));
  expect(await league(pub)).toEqual(['Anna 2/5', 'Ben 1/4', 'Dirk 2/2']);
  expect((await asking(pub, 'regulars')).people.map(({ name }) => name).sort()).toEqual(['Anna', 'Ben', 'Dirk']);
  expect(pub.restart().notices).toEqual([]);
}

test.each([
  ...MISHAPS,
  ['made {}', 'older', (file) => fs.writeFileSync(file, '{}')],
  ['put back from earlier', 'older', (file, older) => fs.writeFileSync(file, older)],
])('settings that are %s come back whole from their copy, PIN and all', async (_, fault, spoil) => {
  const { pub, older } = await pubWithAPast();
  lockKiosk(pub);
  const before = pub.host.settings.current;

  await pub.reopen(() => spoil(pub.settingsFile, older));

  expect(pub.host.settings.current).toEqual({ ...before, saves: before.saves + 1 });
  expect(pub.host.kiosk.state.locked).toBe(true);
  const keptAt = fault === 'missing' ? null : `${pub.settingsFile}.${fault}`;
  expect(pub.notices).toEqual([{ kind: 'settings-recovered', fault, from: 'copy', keptAt }]);
  await expectSamePeople(pub);
});

test.each(MISHAPS)('%s with no copy, they come from the last backup and the journals', async (_, fault, spoil) => {
  const { pub } = await pubWithAPast();
  await pub.reopen(() => [spoil(pub.settingsFile), fs.rmSync(pub.settingsCopy)]);
  expect([pub.notices, pub.host.settings.current.preferences.name]).toMatchObject([
    [{ fault, from: 'backup' }],
    'The Dog',
  ]);
  await expectSamePeople(pub);
});

test('with no backup either, the journals alone say who is who, and who was erased', async () => {
  const { pub } = await pubWithAPast();
  await pub.reopen(() => {
    for (const file of [pub.settingsFile, pub.settingsCopy, `${pub.data}/backups`])
      fs.rmSync(file, { recursive: true });
  });
  expect(pub.notices).toMatchObject([{ fault: 'missing', from: 'remains' }]);
  await expectSamePeople(pub);
});

test('where the copy is as old as the file, a stranger at a table gives them away', async () => {
  const { pub, older } = await pubWithAPast();
  pub.play('new namibia Anna Dirk');
  await pub.reopen(() => [pub.settingsFile, pub.settingsCopy].forEach((file) => fs.writeFileSync(file, older)));
  expect(pub.notices).toEqual([{ kind: 'roster-recovered' }]);
  await expectSamePeople(pub);
});

test('in a folder of the first release, which has no copy, the journals give an older file away', async () => {
  const { pub, older } = await pubWithAPast();
  await pub.reopen(() => [fs.writeFileSync(pub.settingsFile, older), fs.rmSync(pub.settingsCopy)]);
  expect(pub.notices).toEqual([{ kind: 'roster-recovered' }]);
  await expectSamePeople(pub);
});

test('an edit by hand stands, and goes into the copy', () => {
  const pub = new Pub().play(...lostBy('Ben'));
  const edited = fs.readFileSync(pub.settingsFile, 'utf8').replace('"volume": 70', '"volume": 7');
  expect(pub.restart(() => fs.writeFileSync(pub.settingsFile, edited)).notices).toEqual([]);
  expect(pub.restart(() => fs.rmSync(pub.settingsFile)).host.settings.current.preferences.volume).toBe(7);
});
