import { expect, test } from 'vitest';
import { startCaller } from '../../../renderer/board/caller/caller';
import { asking } from '../../electron/page';
import { padOnHost } from '../keys/pad-on-host';

/** `hear` enters each step, and gives what was said of each. */
async function calling(caller, preferences) {
  const { host, pad, elsewhere } = await padOnHost('new namibia Anna Ben Cleo', '1 starts');
  await asking({ host }, 'setPreferences', { caller, ...preferences });
  await pad.link.call('offerSound', { table: 1, page: 'board' });
  await expect.poll(() => pad.link.text.locale.language).toBe(preferences?.language ?? 'en');
  const heard = [];
  startCaller(pad.link, { say: (said) => heard.push(said), hush: () => heard.push(null), voiceFor: () => undefined });
  const hear = async (...steps) => {
    const said = [];
    for (const step of steps) {
      await elsewhere(step);
      await elsewhere();
      const [cut, ...rest] = heard.splice(0);
      expect(cut, 'each entry cuts the last one short').toBeNull();
      said.push(rest.join('|'));
    }
    return said;
  };
  return { host, link: pad.link, heard, hear, elsewhere };
}

const GAME = ['115', '641', '633', '2 owes dropped', '2 takes 4', '2 takes the leg', '2 takes the leg'];

test('the short caller says what was entered, who pays and who is next', async () => {
  expect(await (await calling('short')).hear(...GAME)).toMatchInlineSnapshot(`
    [
      "Anna: Max 5. Ben is next.",
      "Ben: 6 4 1. Cleo is next.",
      "Cleo: 6 3 3. Cleo takes 5 deckels for Anna’s Max 5. Cleo is next.",
      "Warm gin for Ben.",
      "Ben takes 4 deckels. Ben is next.",
      "Ben takes the leg.",
      "Ben takes the leg. That makes both legs. Ben loses, and buys the beer.",
    ]
  `);
});

test('the full caller adds what is at stake and what is needed', async () => {
  expect(await (await calling('full')).hear(...GAME)).toMatchInlineSnapshot(`
    [
      "Anna: Max 5. Anna leads with Max 5. To be safe, Ben needs Max 6 or better.",
      "Ben: 6 4 1. As it stands, Ben takes 5 deckels. Cleo needs 6 4 2 or better.",
      "6 3 3 Squadron. Cleo: 6 3 3. Cleo takes 5 deckels for Anna’s Max 5. Cleo starts, and sets the limit.",
      "Warm gin for Ben.",
      "Ben takes 4 deckels. Ben starts the next round.",
      "Ben takes the leg. One more, and Ben buys the beer. If anyone else takes it, there is a final.",
      "Ben takes the leg. That makes both legs. Ben loses, and buys the beer.",
    ]
  `);
});

test('it names a hand that was built throw by throw, and tells of a payment once', async () => {
  const { hear } = await calling('full');
  const [, stood, , paid, passed] = await hear({ type: 'throw', dice: [1, 1, 4] }, { type: 'stand' }, '641', '651', {
    type: 'pass',
  });
  expect(stood).toMatch(/^Anna standing. That makes Max 4./);
  expect([paid, passed].map((said) => said.includes('takes 4 deckels'))).toEqual([true, false]);
});

test('it speaks the venue’s language, and a regular’s name as it was spelt for it', async () => {
  const { host, hear } = await calling('short', { language: 'de' });
  const { id } = host.settings.current.roster.find(({ name }) => name === 'Cleo');
  await asking({ host }, 'changePerson', { id, sayAs: 'Kleh-o' });
  expect(await hear('641', '542')).toEqual(['Anna: 6 4 1. Ben ist dran.', 'Ben: 5 4 2. Kleh-o ist dran.']);
});

test('undo, redo and asking for the table again repeat nothing, and a muted venue hears nothing', async () => {
  const { host, link, heard, hear } = await calling('full');
  await hear('115', '641');
  expect(await hear('undo', 'undo', 'redo')).toEqual(['', '', '']);
  await hear('542');
  await link.switchTo(1);
  expect(heard).toEqual([]);
  await asking({ host }, 'setPreferences', { muted: true });
  expect(await hear('643')).toEqual(['']);
});
