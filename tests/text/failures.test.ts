import { expect, test } from 'vitest';
import { textFor } from '../../text/languages';
import { idle, play, refusal } from '../engine/notation';

test.each([
  ['namibia', '641 in 1, 543 in 2', 'The starter set the limit at 1 throw.'],
  ['namibia', 'throw 664, turn, throw 543', 'This throw takes 2 dice.'],
  ['namibia', 'throw 664, turn, stand', 'After turning sixes, the rest must be thrown.'],
  ['namibia', 'Ben served dropped', 'Ben doesn’t owe that forfeit.'],
  ['knoble', '115, 641 in 1', 'That doesn’t beat Two ones and a 5, and a throw is left: throw again.'],
  ['knoble', 'throw 541, keep 5 throw 32', 'Under these rules only ones can be set aside.'],
  ['knoble', '641, Dirk joins', 'Nobody can join or change seats while dice are on the table. Finish this go first.'],
  ['schocken', 'Anna loses to 111, Ben loses to 111, Cleo loses to 641', 'Cleo is out of this Hälfte.'],
])('%s, %s: %s', (rules, steps, message) => {
  const game = play(idle, `new ${rules} Anna Ben Cleo`, 'Anna starts');
  expect(textFor(rules).failure(refusal(game, ...steps.split(', ')))).toBe(message);
});

test('a notice says what became of the game, and where its file is', () => {
  const at = (line) => textFor().notice({ kind: 'journal-damaged', table: 2, line, keptAt: 'the-copy' });
  expect(at(1)).toMatch(/table 2 .* can’t be restored.* the-copy/);
  expect(at(9)).toMatch(/line 9, so its later entries are missing.* the-copy/);
});
