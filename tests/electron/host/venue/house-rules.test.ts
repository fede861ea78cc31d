import { expect, test } from 'vitest';
import { textFor } from '../../../../text/languages';
import { page } from '../../page';
import { Pub } from '../../pub';

const OURS = {
  name: 'Zum Löwen',
  rules: 'schocken',
  house: { deckels: 9, specials: [{ dice: [4, 2, 1], name: 'Jürgen’s', deckels: 7 }] },
  customs: { buys: 'a round', forfeits: [{ reason: 'phone', offence: 'Phone on the table', drink: true }] },
};

function office(...sets) {
  const pub = new Pub();
  const call = (name, input) => page(pub).call(name, input);
  const save = (set, replaces) => call('saveHouseRules', { set, replaces });
  for (const set of sets) save(set);
  return {
    pub,
    call,
    save,
    upload: (bytes) => call('importHouseRules', { file: Buffer.from(bytes).toString('base64') }),
    names: () => pub.host.venue.houseRules.map(({ name }) => name),
  };
}

const exported = () => office().call('exportHouseRules', { set: OURS }).text;

test('a set is saved, copied, renamed in its place and deleted, for good', () => {
  const { pub, call, save, names } = office(OURS, { ...OURS, name: 'Copy' });
  expect(pub.restart().host.venue.houseRules).toEqual([OURS, { ...OURS, name: 'Copy' }]);
  save({ ...OURS, name: 'Fridays' }, OURS.name);
  expect(names()).toEqual(['Fridays', 'Copy']);
  call('deleteHouseRules', { name: 'Copy' });
  pub.restart();
  expect(names()).toEqual(['Fridays']);
});

test('saving never overwrites another set', () => {
  const { save } = office(OURS, { ...OURS, name: 'Copy' });
  expect(save({ ...OURS, name: 'copy' }).code).toBe('house-name-taken');
  expect(save({ ...OURS, name: 'Copy' }, OURS.name).code).toBe('house-name-taken');
});

test('fifty sets are kept, and each can still be edited', () => {
  const { pub, save } = office();
  pub.host.settings.save({ houseRules: Array.from({ length: 50 }, (_, at) => ({ ...OURS, name: `Set ${at}` })) });
  expect([save(OURS).code, save(OURS, 'Set 7').code]).toEqual(['too-many-houses', undefined]);
});

const special = (...dice) => ({ dice, name: 'Ours', deckels: 2 });

test.each([
  [{ house: { specials: [special(1, 1, 1)] } }, 'special-aus'],
  [{ house: { specials: [special(4, 2, 1), special(1, 2, 4)] } }, 'special-twice'],
  [{ customs: { forfeits: [{ reason: 'phone' }, { reason: 'phone' }] } }, 'forfeit-twice'],
])('an impossible set is neither saved nor imported: %j', (change, code) => {
  const { save, upload, names } = office();
  expect(save({ ...OURS, ...change }).code).toBe(code);
  expect(upload(JSON.stringify({ ...JSON.parse(exported()), ...change })).code).toBe(code);
  expect(names()).toEqual([]);
});

test.each([
  ['as exported', (text) => text],
  ['with a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['in Windows-1252', (text) => Buffer.from(text.replace('’', '\x92'), 'latin1')],
])('a file is imported %s', (_, saved) => {
  const { pub, upload } = office();
  expect(upload(saved(exported()))).toEqual(OURS);
  expect(pub.host.venue.houseRules).toEqual([OURS]);
});

test('an import whose name is taken gets a number, within the length of a name', () => {
  const { pub, upload, names } = office(OURS);
  const long = exported().replace(OURS.name, 'x'.repeat(40));
  for (const file of [exported(), long, long]) upload(file);
  pub.restart();
  expect(names()).toEqual([OURS.name, 'Zum Löwen 2', 'x'.repeat(40), `${'x'.repeat(37)} 2`]);
});

test.each([
  ['empty', () => '', /not JSON/],
  ['cut short', (text) => text.slice(0, 90), /broken.*not JSON/],
  ['of another kind', () => '{"version":1}', /not a house-rules file/],
  ['from a newer version', (text) => text.replace('"version": 2', '"version": 3'), /version 3, from a newer Knobel/],
  ['quoted in its version', (text) => text.replace('"version": 2', '"version": "2"'), /version must be a whole number/],
  ['over 1 MB', (text) => text.padEnd(1_000_001), /too large.*1 MB/],
  ['out of range', (text) => text.replace('"deckels": 9', '"deckels": 0'), /house\.deckels must be .* but is 0/],
  ['misspelt in a switch', (text) => text.replace('"deckels": 9', '"dekkels": 9'), /no switch called dekkels/],
  ['misspelt at the top', (text) => text.replace('"house":', '"House":'), /no field called House/],
  ['misspelt in its customs', (text) => text.replace('"buys"', '"buy"'), /customs has no field called buy/],
  ['misspelt in a forfeit', (text) => text.replace('"offence"', '"offense"'), /\[0] has no field called offense/],
])('a file that is %s gets a message that names the cause', (_, spoil, message) => {
  const { upload, names } = office();
  expect(textFor().failure(upload(spoil(exported())))).toMatch(message);
  expect(names()).toEqual([]);
});

test('editing or deleting a set alters no game under way, nor its rematch, nor a restored one', () => {
  const { pub, call, save } = office(OURS);
  const { name, customs, ...rules } = OURS;
  pub.play({ type: 'new-game', ...rules, customs: { ...customs, name }, players: ['Anna', 'Ben'] }, 'Anna starts');
  const { view } = pub;
  save({ ...OURS, house: { deckels: 20 }, customs: {} }, name);
  expect(pub.restart().view).toEqual(view);

  call('deleteHouseRules', { name });
  pub.play('Ben loses to 111', 'Ben loses to 111', 'rematch').restart().play('Anna loses to 421', 'Anna owes phone');
  expect(pub.view).toMatchObject({ switches: view.switches, customs: { ...customs, name }, bank: 2 });
});
