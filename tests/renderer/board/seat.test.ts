import { expect, test } from 'vitest';
import { seatStatus } from '../../../renderer/board/seat';
import { NAMIBIA, padOnHost } from '../keys/pad-on-host';

test('the loser’s seat stops asking for the round once he has bought it', async () => {
  const { pad, type, view } = await padOnHost(...NAMIBIA, '2 loses to 111', '2 loses to 111');
  const note = () => seatStatus(pad.scene, 2, view().players[1], 'rounds').note;
  expect(note()).toBe('Buys the round');
  await type('+');
  expect(note()).toBe('Bought the round');
});
