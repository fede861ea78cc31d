import { expect, test } from 'vitest';
import { sectionsOf } from '../../../renderer/console/sections';
import { lostBy, planned } from '../../electron/host/tournament/hall';
import { padOnHost } from './pad-on-host';

/** Anna and Ben have two games to play. */
async function inARound(...steps) {
  const rig = await padOnHost();
  const entries = { type: 'enter', people: [{ name: 'Anna' }, { name: 'Ben' }] };
  for (const order of [planned({ games: 2 }), entries, { type: 'draw' }, { type: 'start' }])
    expect(rig.host.tournament.order(order)).toBeNull();
  await rig.elsewhere(...steps);
  const offered = () => rig.prompt().choices.flatMap(({ key, hidden }) => (hidden ? [] : key));
  return { ...rig, offered };
}

test.each(['⏎', '09'])('%s starts a round’s next game at once', async (keys) => {
  const { type, last } = await inARound(...lostBy(1));
  await type(keys);
  expect(last().type).toBe('rematch');
});

test('a doubled Enter that ends a game does not start the next', async () => {
  const { type, view } = await inARound(
    '1 starts',
    '2 loses to 111',
    '2 loses to 116',
    '2 loses to 116',
    '641',
    'throw 115',
  );
  await type('⏎⏎');
  expect(view().phase).toBe('over');
});

test('a table is not offered what the tournament would refuse, and its keys say why', async () => {
  const { type, pad, offered } = await inARound();
  expect(offered()).not.toContain('-');
  expect(sectionsOf(pad.scene)[0].pages.map(([page]) => page)).toEqual(['game', 'keys', 'help']);
  await type('0');
  expect(offered()).not.toContain('9');
  await type('6');
  expect(offered()).toEqual(['4', '9', '.']);
  await type('1');
  expect([pad.remark.text, pad.dialogs]).toEqual([expect.stringMatching(/^The tournament says who plays/), []]);
  await type('09');
  expect(pad.dialogs).toEqual([]);
});
