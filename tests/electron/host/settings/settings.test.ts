import fs from 'node:fs';
import { expect, test } from 'vitest';
import { newcomer } from '../../../../electron/host/roster/people';
import { settingsSchema } from '../../../../electron/host/settings/format';
import { contentsOf } from '../../folder';
import { Pub, START } from '../../pub';

const ANNA = { id: 'anna-1', name: 'Anna' };
const DEFAULTS = { ...settingsSchema.parse({}), version: 2, saves: expect.any(Number), entryModes: {}, houseRules: [] };
const stored = (pub) => JSON.parse(fs.readFileSync(pub.settingsFile, 'utf8'));

function startedOn(contents) {
  const pub = new Pub();
  return pub.restart(() => fs.writeFileSync(pub.settingsFile, contents));
}

test('entry modes and the roster are kept in settings.json', () => {
  const pub = new Pub().play(...START);
  pub.host.settings.save({ entryModes: { 1: 'throws' } });
  const roster = pub.view.players.map(({ id, name }) => newcomer(name, id));
  expect(stored(pub)).toEqual({ ...DEFAULTS, entryModes: { 1: 'throws' }, roster });
  expect(pub.restart().host.venue.entryModes).toEqual({ 1: 'throws' });
});

test.each(['utf8', 'utf16le'])(
  'a file that an editor saved as marked %s, with fields left out, is read',
  (encoding) => {
    const pub = startedOn(Buffer.from(`\ufeff${JSON.stringify({ roster: [ANNA] })}\r\n`, encoding)).play(...START);
    expect(pub.notices).toEqual([]);
    expect(pub.view.players[0].id).toBe(ANNA.id);
    expect(stored(pub).roster).toHaveLength(3);
  },
);

test.each(['', '{"roster": [', '\0\0\0\0', '[]'])('the unreadable file %j is kept, and reported once', (contents) => {
  const pub = startedOn(contents);
  expect(pub.notices).toEqual([
    { kind: 'settings-recovered', fault: 'damaged', from: 'remains', keptAt: `${pub.settingsFile}.damaged` },
  ]);
  expect(fs.readFileSync(pub.notices[0].keptAt, 'utf8')).toBe(contents);
  expect(pub.play(...START).restart().notices).toEqual([]);
});

test('one bad field does not cost the others', () => {
  const pub = startedOn(JSON.stringify({ entryModes: 7, roster: [ANNA] }));
  expect(pub.notices).toHaveLength(1);
  expect(stored(pub)).toEqual({ ...DEFAULTS, roster: [newcomer('Anna', ANNA.id)] });
  pub.host.notices.dismiss();
  expect(pub.notices).toEqual([]);
});

test('those at a table keep their ids when the roster is lost', () => {
  const pub = new Pub().play(...START);
  const [anna] = pub.view.players;
  pub.restart(() => fs.rmSync(pub.settingsFile)).play('new knoble Anna Dirk');
  expect(pub.view.players[0].id).toBe(anna.id);
});

test('settings from a newer release stop the start, and are left as they are', () => {
  const pub = new Pub().play(...START);
  fs.writeFileSync(pub.settingsFile, '{"version":3,"roster":"elsewhere"}');
  const before = contentsOf(pub.data);
  expect(() => pub.restart()).toThrow(/newer Knobel/);
  expect(contentsOf(pub.data)).toEqual(before);
});

test('a setting that can’t be stored is not changed', () => {
  const pub = new Pub();
  fs.mkdirSync(pub.settingsFile);
  expect(pub.host.settings.save({ entryModes: { 1: 'throws' } }).code).toBe('not-saved');
  expect(pub.host.venue.entryModes).toEqual({});
});

test('one bad value costs only itself', () => {
  const pub = new Pub();
  const fields = { preferences: { name: 'The Dog', volume: 'loud' }, roster: [{ id: 'a' }, { id: 'b', name: 'Ben' }] };
  pub.restart(() => fs.writeFileSync(pub.settingsFile, JSON.stringify(fields)));
  expect(pub.host.settings.current).toMatchObject({
    preferences: { name: 'The Dog', volume: 70 },
    roster: [{ id: 'b', name: 'Ben' }],
  });
  expect(pub.notices).toMatchObject([{ kind: 'settings-recovered' }]);
});

test('a file that was cut short keeps what came before the cut', () => {
  const pub = new Pub().play('new namibia Anna Ben');
  pub.host.settings.save({ preferences: { ...pub.host.settings.current.preferences, name: 'The Dog' } });
  const [anna] = pub.host.settings.current.roster;
  const text = fs.readFileSync(pub.settingsFile, 'utf8');
  fs.rmSync(pub.settingsCopy);
  pub.restart(() => fs.writeFileSync(pub.settingsFile, text.slice(0, text.indexOf('"Anna"') + 30).padEnd(2000, '\0')));
  expect([pub.host.settings.current.roster, pub.notices]).toMatchObject([
    [anna, { name: 'Ben' }],
    [{ kind: 'settings-recovered' }],
  ]);
  expect(pub.host.settings.current.preferences.name).toBe('The Dog');
});

test.each([
  ['the first byte', '{', '\0'],
  ['another field', '"entryModes":', '"entryModes"}}'],
])('damage to %s spares the roster', (_, sound, spoilt) => {
  const pub = new Pub().play('new namibia Anna Ben');
  pub.host.settings.save({ roster: pub.host.settings.current.roster.map((person) => ({ ...person, team: 'Kudu' })) });
  const { roster } = pub.host.settings.current;
  fs.rmSync(pub.settingsCopy);
  pub.restart(() =>
    fs.writeFileSync(pub.settingsFile, fs.readFileSync(pub.settingsFile, 'utf8').replace(sound, spoilt)),
  );
  expect([pub.host.settings.current.roster, pub.notices]).toMatchObject([roster, [{ kind: 'settings-recovered' }]]);
});
