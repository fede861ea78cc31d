import { expect, test } from 'vitest';
import { momentsOf } from '../../../renderer/board/moments/moment';
import { textAt } from '../../../text/languages';
import { idle, knoble, namibia, newGame, play, schocken, view } from '../../engine/notation';

const specials = [{ dice: [2, 2, 1], name: 'Ducks', deckels: 9 }];
const customs = { forfeits: [{ reason: 'julie-grabbed', hidden: true }] };
const noSnatching = play(idle, { ...newGame('namibia', 'Anna', 'Ben'), customs }, 'Anna starts');

test.each([
  ['an Aus that may yet be matched', namibia('Anna', 'Ben'), ['111'], ['Aus! Anna has the best hand there is']],
  [
    'an Aus that loses',
    knoble('Anna', 'Ben'),
    ['111', '111'],
    ['Three ones! But Ben loses the tie', 'Ben loses the round All decals go back to the bank'],
  ],
  ['a Julie in Namibia', namibia('Anna', 'Ben'), ['221'], ['Julie! Anna, guard those twos']],
  ['a Julie whose forfeit is hidden', noSnatching, ['221'], ['Julie! Anna has the lowest hand there is']],
  ['a 221 in Schocken', schocken('Anna', 'Ben'), ['221'], ['221! Anna has the lowest hand there is']],
  [
    'a leg entered by itself',
    namibia('Anna', 'Ben'),
    ['Ben takes the leg'],
    ['Ben takes the leg One more, and Ben buys the beer'],
  ],
  ['a special 221', namibia('Anna', 'Ben', { specials }), ['221'], []],
])('%s is announced as it is', (_, game, steps, lines) => {
  const played = play(game, ...steps);
  const table = view(played);
  expect(momentsOf({ table, events: played.events }, textAt(table)).map((each) => each.lines.join(' '))).toEqual(lines);
});
