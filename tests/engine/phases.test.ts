import { expect, test } from 'vitest';
import { idle, namibia, phase, play, refusal, refused } from './notation';

const table = namibia('Anna', 'Ben');
const owing = (game) => play(game, 'Ben owes dropped');

const PHASES = {
  idle,
  'roll-off': owing(play(idle, 'new namibia Anna Ben')),
  round: owing(play(table, 'throw 664')),
  opening: owing(play(table, '664', '532')),
  'play-off': owing(play(table, '111', '111')),
  over: owing(play(table, 'Ben loses to 111', 'Ben loses to 111')),
};

const THROWING = ['round', 'opening', 'play-off'];
const RUNNING = ['roll-off', ...THROWING];
const SEATED = [...RUNNING, 'over'];

test.each([
  ['new knoble Cleo Dirk', ['idle', ...SEATED]],
  ['rematch', ['over']],
  ['roll 4', ['roll-off']],
  ['1 starts', ['roll-off']],
  ['641', THROWING],
  ['throw 641', THROWING],
  ['turn', ['round', 'opening']],
  ['stand', ['round', 'opening']],
  ['cover', ['round']],
  ['cocked', RUNNING],
  ['1 loses to 115', THROWING],
  ['play-off dots', ['play-off']],
  ['play-off skip', ['play-off']],
  ['Cleo joins', SEATED],
  ['1 leaves', SEATED],
  ['2 owes goats', SEATED],
  ['2 served dropped', SEATED],
])('"%s" is in the wrong phase outside %j', (step, phases) => {
  for (const [name, game] of Object.entries(PHASES)) {
    expect(phase(game)).toBe(name);
    if (phases.includes(name)) expect(refused(game, step), name).not.toBe('wrong-phase');
    else expect(refusal(game, step)).toEqual({ code: 'wrong-phase', phase: name });
  }
});
