import { expect, test } from 'vitest';
import { Hall, planned } from '../../electron/host/tournament/hall';
import { NAMIBIA, padOnHost } from './pad-on-host';

const piles = ({ players, bank }) => [...players.map(({ deckels }) => deckels), bank];
const EMPTIED = [...NAMIBIA, '1 takes 9', '2 takes 4', '3 takes 4'];
const SIXES = [...NAMIBIA, 'throw 664'];

test.each([
  ['+25', NAMIBIA, { type: 'took-deckels', seat: 2, deckels: 5 }],
  ['+25', [NAMIBIA[0]], { type: 'took-deckels', seat: 2, deckels: 5 }],
  ['+2012', NAMIBIA, { type: 'took-deckels', seat: 2, deckels: 12 }],
  ['+25 1', EMPTIED, { type: 'took-deckels', seat: 2, deckels: 5, winner: 1 }],
  ['+2+', NAMIBIA, { type: 'took-leg', seat: 2 }],
  ['+3+', [...NAMIBIA, '1 takes 9', '2 takes 8'], { type: 'took-leg', seat: 3 }],
  ['+2+', [...NAMIBIA, '111', '111', '111'], { type: 'took-leg', seat: 2 }],
  ['/2+', SIXES, { type: 'took-leg', seat: 2 }],
  ['+2/', [NAMIBIA[0]], { type: 'lost-game', seat: 2 }],
  ['/2/', SIXES, { type: 'lost-game', seat: 2 }],
  ['+⏎', NAMIBIA, { type: 'pass' }],
  ['+', SIXES, { type: 'turn' }],
  ['+25 05 1 1 3+ … +', NAMIBIA, { type: 'correct', with: { type: 'took-leg', seat: 3 } }],
])('%s', async (keys, steps, command) => {
  const { type, last } = await padOnHost(...steps);
  await type(keys);
  expect(last()).toMatchObject(command);
});

test('a whole game by its legs, and its rematch, take eleven keys', async () => {
  const { type, view } = await padOnHost(NAMIBIA[0]);
  await type('+1+ +2+ +1+');
  expect(view()).toMatchObject({ phase: 'over', loser: 1 });
  await type('⏎+');
  expect(view()).toMatchObject({ phase: 'roll-off', depth: 'legs' });
});

test.each(['+25', '+⏎', '641', '/2115', '*2⏎', '+/304', '+/30/2', '+2+'])(
  'no doubled key in %s loses the game',
  async (keys) => {
    for (let at = 0; at < keys.length; at++) {
      const { type, view } = await padOnHost(...NAMIBIA, '3 takes the leg', '1 takes 1');
      await type(keys.slice(0, at + 1) + keys.slice(at));
      await type('+13');
      expect(view().phase, `key ${at + 1}`).not.toBe('over');
    }
  },
);

test('a doubled + that ends the game doesn’t also buy the round', async () => {
  const { type, view } = await padOnHost(...NAMIBIA, '2 takes the leg');
  await type('+2++');
  expect(view()).toMatchObject({ loser: 2, bought: false });
});

test('catching up takes two keys and one for each pile, and works the bank out', async () => {
  const { type, view } = await padOnHost(...NAMIBIA, '641');
  await type('+/ 3 0 /2');
  expect([piles(view()), view().players[0].hand]).toEqual([[3, 0, 12, 2], null]);
});

test('a pile that is too large is refused at once, and those before it are kept', async () => {
  const { type, view, signals } = await padOnHost(...NAMIBIA);
  await type('+/ 9 9');
  await type('8 0');
  expect([signals, piles(view())]).toEqual([
    ['refusal', 'commit'],
    [9, 8, 0, 0],
  ]);
});

test('in a final, only the finalists’ piles are asked for', async () => {
  const { type, view } = await padOnHost(...NAMIBIA, '1 takes the leg', '3 takes the leg');
  await type('+/ 4 7');
  expect(piles(view())).toEqual([4, 0, 7, 6]);
});

test('a newcomer’s name is typed as on a telephone', async () => {
  const { type, view } = await padOnHost(...NAMIBIA);
  await type('061 33 7777 444 8 . 0 666 … 66 / 66 ⏎ ⏎');
  expect(view().players.at(-1).name).toBe('Esi Onn');
});

test('four Namibian players get the bank that the table last chose, and no question', async () => {
  const { type, view } = await padOnHost();
  await type('⏎14 6');
  expect([view().bank, view().rollOff[0].die]).toEqual([17, 6]);
  await type('091 /4 +');
  await type('+2/ … ⏎14');
  expect([view().phase, view().bank]).toEqual(['roll-off', 21]);
});

test('a tournament’s table takes deckels, but no bare leg or loser', () => {
  const hall = new Hall().order(planned()).enter('A', 'B', 'C').order('draw', 'start').play('1 takes 3');
  const refused = ['1 takes the leg', '1 loses the game', 'rev 2 was 1 takes the leg'].map(
    (step) => hall.send(step).why,
  );
  expect(refused).toEqual(Array(3).fill('needs-deckels'));
});

test('a doubled + that answers a question begins no entry', async () => {
  const { type, view } = await padOnHost(...NAMIBIA);
  await type('/2555 ++');
  await type('/1115');
  expect(piles(view())).toEqual([5, view().switches.julieTriple, 0, 12 - view().switches.julieTriple]);
});

test('at a table of twelve, half a seat takes no leg, and the pad says so', async () => {
  const players = [...'ABCDEFGHIJKL'];
  const { type, signals, view } = await padOnHost({ type: 'new-game', rules: 'schocken', players });
  await type('+1+');
  await type('+01+');
  expect([signals[0], view().players[0].legs]).toEqual(['refusal', 1]);
});

test.each(['+3 …… +1', '+3 …… /1', '+3 …… ++'])('an entry that was left half typed loses no game: %s', async (keys) => {
  const { type, view, signals } = await padOnHost(...NAMIBIA, '3 takes the leg');
  await type(keys);
  expect([view().loser, signals]).toEqual([null, ['refusal']]);
});

test('a leg that is typed slowly is entered once it is confirmed', async () => {
  const { type, last } = await padOnHost(...NAMIBIA);
  await type('+3 …… + … +');
  expect(last()).toEqual({ type: 'took-leg', seat: 3 });
});
