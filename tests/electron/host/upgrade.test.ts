import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { knobel } from '../cli';
import { copyOf, freshFolder, ROOT } from '../folder';
import { asking } from '../page';
import { Hall, lostBy } from './tournament/hall';

// Commit 5cdefc0 wrote these files. `shown.json` is what it then said of its tables, its league and its tournament.
const RELEASE = path.join(ROOT, 'tests/fixtures/release-0.1.0');
const shown = JSON.parse(fs.readFileSync(path.join(RELEASE, 'shown.json'), 'utf8'));
const stored = JSON.parse(fs.readFileSync(path.join(RELEASE, 'data/settings.json'), 'utf8'));

async function copied() {
  return new Hall(copyOf(path.join(RELEASE, 'data')));
}

async function restored() {
  const data = freshFolder();
  expect((await knobel('restore', path.join(RELEASE, 'backup.knobel-backup'), '--data', data)).exitCode).toBe(0);
  return new Hall(data);
}

describe.each([
  ['data folder', copied],
  ['backup', restored],
])('the %s of 0.1.0', (_, open) => {
  test('opens whole', async () => {
    const hall = await open();
    expect(hall.notices).toEqual([]);
    hall.restart();
    const { preferences, houseRules, media, league, roster } = stored;
    expect(hall.notices).toEqual([]);
    expect([1, 2, 3].map((table) => hall.host.tables.view(table))).toMatchObject(shown.tables);
    expect((await asking(hall, 'league')).rows).toMatchObject(shown.league);
    expect(hall.cup.rounds[0].heats.map(({ seats }) => seats)).toMatchObject(shown.heats);
    expect(hall.host.settings.current).toMatchObject({ preferences, houseRules, media, league, roster });
    expect(atob(hall.call('media', { id: media.logo.id }).bytes)).toContain('<circle');
  });

  test('is played on, and undone back into an earlier game', async () => {
    const hall = (await open()).playAt(2, ...lostBy('Dirk').slice(1)).order('draw', 'start');
    expect(hall.namesAt(1).split(' ').sort()).toEqual(['Anna', 'Cleo']);
    while (hall.host.tables.view(3).rules === 'schocken') hall.playAt(3, 'undo');
    expect(hall.restart().host.tables.view(3)).toMatchObject({ rules: 'knoble', phase: 'over', loser: 2 });
  });
});

test('its PIN and its script’s token still work', async () => {
  const { host } = (await copied()).restart();
  host.kiosk.forcedByFlag = true;
  expect([host.kiosk.refusal('6331')?.why, host.kiosk.refusal('6330')]).toEqual(['wrong-pin', null]);
  expect(host.pairing.recognise(shown.token, 'a script')).toMatchObject({ kind: 'script', table: 3 });
});

test.each(['release-0.1.0/house-rules.json', 'house-rules-2.json'])('%s is imported whole', (name) => {
  const bytes = fs.readFileSync(path.join(ROOT, 'tests/fixtures', name));
  const { knobel: _, version: __, ...set } = JSON.parse(bytes);
  expect(new Hall().call('importHouseRules', { file: bytes.toString('base64') })).toEqual(set);
});
