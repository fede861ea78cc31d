import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import { entriesUpTo, isMoveEntry } from '../../engine/entry';
import { advance, UNUSED } from '../../engine/timeline';
import { viewOf } from '../../engine/view';
import { namibia, play } from './notation';
import { chanceFrom, likelyCommand, randomNewGame } from './random-commands';

const SEED = Number(process.env.KNOBEL_SEED ?? 633);
const TIMES = Number(process.env.KNOBEL_TIMES ?? 1);

const times = (count, steps) => Array.from({ length: count }, (_, at) => steps(at)).flat();
const MOVES = ['hand', 'throw', 'stand', 'cover', 'result', 'join', 'leave', 'rename', 'move', 'starter', 'adjust'];

function anyCorrection(chance, timeline) {
  const moves = timeline.latest ? entriesUpTo(timeline.latest).filter(isMoveEntry) : [];
  if (moves.length === 0) return { type: 'redo' };
  const { rev, earlier } = chance.pick(moves);
  const other = likelyCommand(chance, viewOf({ ...timeline, latest: earlier }), MOVES);
  const later = chance.pick([undefined, 'same-players', 'in-order']);
  return {
    type: 'correct',
    replaces: rev,
    with: chance.oneIn(4) ? null : other,
    later,
    drop: true,
    assume: chance.oneIn(2),
  };
}

function nextCommands(chance, timeline) {
  if (!timeline.latest) return [timeline.undone ? { type: 'redo' } : randomNewGame(chance)];
  if (chance.oneIn(5)) return [anyCorrection(chance, timeline)];
  if (!chance.oneIn(12)) return [likelyCommand(chance, viewOf(timeline))];
  const depth = chance.between(1, 25);
  return [...times(depth, () => ({ type: 'undo' })), ...times(depth - chance.between(0, 1), () => ({ type: 'redo' }))];
}

test('undo and redo give what keeping every state whole would give', () => {
  const marks = new Set();
  for (let game = 0; game < 30 * TIMES; game++) {
    const chance = chanceFrom(SEED * 1e5 + game);
    // Never the same id twice, so that undo or redo can't get by with asking for one again.
    let people = 0;
    const identify = () => `person ${people++}`;
    const states = [null];
    let [timeline, at] = [UNUSED, 0];
    for (let turn = 0; turn < 80; turn++) {
      for (const command of nextCommands(chance, timeline)) {
        const where = `game ${game}, ${command.type} at rev ${timeline.rev}`;
        const step = { undo: -1, redo: 1 }[command.type];
        const advanced = advance(timeline, command, identify);
        if (step) assert.equal('code' in advanced, states[at + step] === undefined, where);
        if ('code' in advanced) continue;
        ({ timeline } = advanced);
        if (!step) {
          states.splice(++at, Infinity, timeline.latest);
          continue;
        }
        assert.deepEqual(advanced.entry, states[Math.max(at, at + step)], where);
        at += step;
        assert.deepEqual(timeline.latest, states[at], where);
        assert.deepEqual(viewOf(timeline), viewOf({ ...timeline, latest: states[at] }), where);
        for (const { mark } of timeline.latest ? entriesUpTo(timeline.latest) : []) marks.add(mark);
      }
    }
  }
  expect(marks).toEqual(new Set([undefined, 'corrected', 'implied']));
});

function objectsIn(root) {
  const found = new Set([root]);
  for (const object of found)
    for (const value of Object.values(object)) if (typeof value === 'object' && value) found.add(value);
  return found.size;
}

const LONG = times(120, () => ['Anna loses to 532 from Ben', 'Ben loses to 532 from Anna']);

test.each([
  ['a result', 'Cleo loses to 532', (at) => [`rev 3 was Cleo loses to ${at % 2 ? 532 : 115}`]],
  ['a result, between other entries', 'Cleo loses to 532', () => ['rev 3 was Cleo loses to 115', 'hum']],
  ['the seating', 'Anna moves to 2', (at) => [`rev 3 was 1 moves to ${at % 2 ? 2 : 3}`]],
  ['who joined, and where', 'Dirk joins', (at) => [`rev 3 was Guest${at} joins at ${at % 2 ? 1 : 4}`]],
  ['a name', 'Cleo becomes Dirk', (at) => [`rev 3 was 3 becomes Guest${at}`]],
])('correcting %s again and again keeps one copy of the game, also when undone and redone', (_, early, correct) => {
  let game = play(namibia('Anna', 'Ben', 'Cleo'), early, ...LONG);
  const most = objectsIn(game.timeline) * 1.5;
  const corrections = times(12, correct);
  for (const steps of [corrections, corrections.map(() => 'undo'), corrections.map(() => 'redo')]) {
    game = play(game, ...steps);
    expect(objectsIn(game.timeline)).toBeLessThan(most);
  }
});
