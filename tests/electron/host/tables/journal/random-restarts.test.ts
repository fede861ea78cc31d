import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Table } from '../../../../../electron/host/tables/table';
import { chanceFrom, likelyCommand, randomNewGame } from '../../../../engine/random-commands';
import { Pub } from '../../../pub';

// For a longer hunt: KNOBEL_SEED=7 KNOBEL_TIMES=10 npx vitest run tests/electron/journal/random --testTimeout 0
const SEED = Number(process.env.KNOBEL_SEED ?? 633);
const TIMES = Number(process.env.KNOBEL_TIMES ?? 1);

// Only a host has a roster to take permanent ids from.
const withoutIds = (value) => JSON.stringify(value, (key, each) => (key === 'id' ? undefined : each));

/** Short games, and runs of undo and redo long enough to cross several of them. */
const BURSTS = [
  (chance, view) => likelyCommand(chance, view),
  (chance, view) => likelyCommand(chance, view, ['new-game', 'rematch', 'starter', 'result', 'leave']),
  (chance, view) => (chance.oneIn(2) ? randomNewGame(chance) : likelyCommand(chance, view)),
  (chance, view) => likelyCommand(chance, view, ['new-game', 'correct', 'join', 'rename', 'move', 'adjust', 'leave']),
  () => ({ type: 'undo' }),
  () => ({ type: 'undo' }),
  () => ({ type: 'redo' }),
];

test('a host that restarts at random answers as a table that never stopped', () => {
  const bursts = fc.array(fc.noShrink(fc.noBias(fc.integer())), { maxLength: 25, size: 'max' });
  const property = fc.property(fc.noBias(bursts), (seeds) => {
    const [pub, memory] = [new Pub(), new Table()];
    for (const chance of seeds.map(chanceFrom)) {
      const draw = chance.pick(BURSTS);
      for (let left = chance.between(1, 8); left > 0; left--) {
        const command = draw(chance, memory.view);
        const answers = [pub.host.scoring.submit(1, { command }), memory.submit({ command })];
        const [stored, kept] = answers.map((answer) => JSON.parse(withoutIds(answer)));
        expect(stored).toEqual(kept);
        const { view } = pub;
        if (chance.oneIn(5)) expect(pub.restart().view).toEqual(view);
        expect(pub.notices).toEqual([]);
      }
    }
    pub.stop();
  });
  fc.assert(property, { seed: SEED, numRuns: 40 * TIMES });
});
