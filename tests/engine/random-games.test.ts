import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBetweenRounds } from '../../engine/cup';
import { entriesUpTo, isMoveEntry, roundOf } from '../../engine/entry';
import { legalMoves } from '../../engine/legal';
import { play } from '../../engine/play';
import { setupOf, startGame } from '../../engine/start';
import { advance, UNUSED } from '../../engine/timeline';
import { viewOf } from '../../engine/view';
import { isListed, UNKNOWN } from './listed';
import { arbitraryCommand, chanceFrom, COMMAND_TYPES, likelyCommand, randomNewGame } from './random-commands';

// For a longer hunt: KNOBEL_SEED=7 KNOBEL_TIMES=10 npx vitest run tests/engine/random --testTimeout 0
const SEED = Number(process.env.KNOBEL_SEED ?? 633);
const TIMES = Number(process.env.KNOBEL_TIMES ?? 1);

const number = fc.noShrink(fc.noBias(fc.integer()));
const numbers = fc.noBias(fc.array(number, { maxLength: 100, size: 'max' }));

const isRefused = (result) => 'code' in result;
const throughJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** A table, with what a command is drawn from. Its whole view costs far more, so it is made only when asked for. */
function tableAt(timeline) {
  const game = timeline.latest?.game ?? null;
  const legal = { ...legalMoves(game), ...(game && { undo: true }), ...(timeline.undone && { redo: true }) };
  let view;
  return {
    timeline,
    rev: timeline.rev,
    game,
    legal,
    players: game?.players ?? [],
    get view() {
      return (view ??= viewOf(timeline));
    },
  };
}

/** Plays a command for each number. Every state and command is frozen, so that changing one throws. */
function playAtRandom(seeds) {
  let after = tableAt(deepFreeze(UNUSED));
  return seeds.map(chanceFrom).map((chance, at) => {
    const before = after;
    const draw = at === 0 ? randomNewGame : chance.oneIn(8) ? arbitraryCommand : likelyCommand;
    const command = deepFreeze(draw(chance, before));
    const result = deepFreeze(advance(before.timeline, command));
    if (!isRefused(result)) after = tableAt(result.timeline);
    return { before, command, accepted: !isRefused(result), events: result.events, after, chance };
  });
}

function landmarks({ command, accepted, after: { game, legal } }) {
  if (!accepted) return ['a refusal'];
  if (!game) return ['phase idle'];
  const { now, stage, lastRound, players } = game;
  return [
    `command ${command.type}`,
    `phase ${now.phase}`,
    stage === 'final' && `${now.phase} in a final`,
    now.playOff?.thrown.length > 0 && 'a throw in a play-off',
    lastRound?.fromPayer > 0 && 'a payment from a pile',
    lastRound?.rule === 'julie-triple' && 'a Julie under a triple',
    stage !== 'final' && legal.result?.seats.length < players.length && 'a player out',
  ];
}

const LANDMARKS = [
  ...COMMAND_TYPES.map((type) => `command ${type}`),
  ...['idle', 'roll-off', 'round', 'opening', 'play-off', 'over'].map((phase) => `phase ${phase}`),
  ...['round', 'over'].map((phase) => `${phase} in a final`),
  'a refusal',
  'a throw in a play-off',
  'a payment from a pile',
  'a Julie under a triple',
  'a player out',
];

let properties = 0;

/** Each property has games of its own, and fails if they missed a part of the rules. */
function inEveryGame(name, games, check) {
  const seed = SEED + properties++;
  test(name, () => {
    const reached = new Set();
    const property = fc.property(number, numbers, (first, rest) => {
      const steps = playAtRandom([first, ...rest]);
      for (const landmark of steps.flatMap(landmarks)) reached.add(landmark);
      try {
        check(steps);
      } catch (cause) {
        throw new Error(steps.map(({ command }) => JSON.stringify(command)).join('\n'), { cause });
      }
    });
    fc.assert(property, { seed, numRuns: games * TIMES });
    expect(LANDMARKS.filter((landmark) => !reached.has(landmark))).toEqual([]);
  });
}

const atEveryStep = (name, games, check) => inEveryGame(name, games, (steps) => steps.forEach(check));

atEveryStep('deckels are conserved, and never negative', 150, ({ before, after, events }) => {
  const { phase, players, bank, switches, stage } = after.view;
  if (phase === 'idle') return;
  const piles = [bank, ...players.map((player) => player.deckels)];
  assert(piles.every((pile) => Number.isInteger(pile) && pile >= 0));
  assert.equal(
    piles.reduce((a, b) => a + b),
    switches.deckels,
  );

  for (const { playing, deckels, legs } of players) {
    assert.equal(playing, phase !== 'over' && (stage !== 'final' || legs === 1) && (bank > 0 || deckels > 0));
  }
  assert(phase === 'over' || players.filter((player) => player.playing).length >= 2);

  const paid = events?.find((event) => event.type === 'paid');
  if (events?.some((event) => event.type === 'leg')) assert.equal(bank, switches.deckels);
  else if (paid && phase !== 'over' && events.every(({ type }) => type !== 'foul')) {
    assert.equal(players[paid.seat - 1].deckels, before.view.players[paid.seat - 1].deckels + paid.deckels);
  }
});

inEveryGame('a refusal changes nothing: the game goes on as if it had never been sent', 200, (steps) => {
  const accepted = steps.filter((step) => step.accepted);
  const { timeline } = accepted.reduce((table, { command }) => advance(table.timeline, command), { timeline: UNUSED });
  assert.deepEqual(viewOf(timeline), steps.at(-1).after.view);
  assert.equal(timeline.rev, accepted.length);
});

function historyAside({ rev, undo, redo, change, legal: { undo: mayUndo, redo: mayRedo, ...legal }, ...rest }) {
  return { ...rest, legal };
}

inEveryGame('undo restores the view before, and redo the view after', 150, (steps) => {
  const views = [viewOf(UNUSED)];
  let at = 0;
  for (const { command, before, after, events } of steps.filter((step) => step.accepted)) {
    if (command.type === 'undo' || command.type === 'redo') {
      at += command.type === 'undo' ? -1 : 1;
      assert.deepEqual(historyAside(after.view), historyAside(views[at]));
      assert.deepEqual(events, []);
    } else {
      views.splice(++at, Infinity, after.view);
      assert.deepEqual(advance(after.timeline, { type: 'undo' }).timeline.latest, before.timeline.latest);
    }
  }
});

inEveryGame('a replay equals live play, of the whole table or of its last game alone', 300, (steps) => {
  const live = steps.at(-1).after;
  let replayed = { timeline: UNUSED };
  for (const { command, events } of steps.filter((step) => step.accepted)) {
    replayed = advance(replayed.timeline, throughJson(command));
    assert.deepEqual(replayed.events, events);
  }
  assert.deepEqual(viewOf(replayed.timeline), throughJson(live.view));

  if (!live.timeline.latest) return;
  const [start, ...moves] = entriesUpTo(live.timeline.latest);
  const restarted = startGame(throughJson(setupOf(start.game)));
  const { game } = moves
    .filter(isMoveEntry)
    .reduce((played, { command }) => play(throughJson(played.game), command), restarted);
  assert.deepEqual(game, live.timeline.latest.game);
});

atEveryStep('a command is accepted exactly when it is listed as legal', 150, ({ before, command, chance }) => {
  const others = [likelyCommand, arbitraryCommand, arbitraryCommand].map((draw) => draw(chance, before.view));
  for (const each of [command, ...others]) {
    const listed = isListed(before.view, each);
    if (listed !== UNKNOWN && listed === isRefused(advance(before.timeline, each))) {
      assert.fail(`At rev ${before.view.rev}, ${JSON.stringify(each)} is ${listed ? 'listed' : 'accepted'} only`);
    }
  }
});

const AT_THE_CUP = ['roll-off', 'throw', 'turn', 'stand', 'play-off'];

inEveryGame('no state is stuck: each offers a way on, and throwing alone ends the game', 200, (steps) => {
  for (const { game, legal } of steps.map((step) => step.after)) {
    assert(!game || game.now.phase === 'over' || AT_THE_CUP.some((type) => type in legal));
  }

  const { after, chance } = steps.at(-1);
  let { game } = after;
  for (let entries = 0; game && game.now.phase !== 'over'; entries += 1) {
    assert(entries < 5000, 'The game does not end');
    const command = likelyCommand(chance, { legal: legalMoves(game) }, AT_THE_CUP);
    game = play(game, command).game ?? game;
  }
});

const typedAt = ({ latest }) =>
  (latest ? entriesUpTo(latest) : []).filter((entry) => isMoveEntry(entry) && entry.mark !== 'implied');

inEveryGame('correcting an entry to itself changes nothing', 150, (steps) => {
  const { after, chance } = steps.at(-1);
  for (const { rev, command } of typedAt(after.timeline).filter((_, at) => at === 0 || chance.oneIn(6))) {
    const { timeline, events } = advance(after.timeline, { type: 'correct', replaces: rev, with: command });
    assert.deepEqual(events, [], `rev ${rev}`);
    assert.deepEqual(historyAside(viewOf(timeline)), historyAside(after.view));
  }
});

const bearsDice = ({ command }) => 'dice' in command || 'die' in command;

inEveryGame('unless asked to, a correction gives no dice to another player or round', 150, (steps) => {
  const { after, chance } = steps.at(-1);
  const typed = typedAt(after.timeline);
  // Striking out a new name rightly changes whose dice they are.
  const renamed = new Set(typed.flatMap(({ command, player }) => (command.type === 'rename' ? player.key : [])));
  for (const old of typed.filter(({ command }) => command.type === 'join' || chance.oneIn(6))) {
    const then = tableAt({ ...after.timeline, latest: old.earlier });
    const other = likelyCommand(chance, then, [...AT_THE_CUP, 'hand', 'leave']);
    const later = chance.pick([undefined, 'same-players']);
    const correction = { type: 'correct', replaces: old.rev, with: chance.pick([other, null]), later, drop: true };
    const { timeline = after.timeline } = advance(after.timeline, correction);

    const roundsWere = new Map();
    for (const now of typedAt(timeline).filter((entry) => entry.rev > old.rev)) {
      // A round that is thrown again, as after a leave, starts with no dice of its first try.
      if (isBetweenRounds(now.earlier.game)) roundsWere.clear();
      if (!bearsDice(now)) continue;
      const was = typed.find(({ rev }) => rev === now.rev);
      const where = `rev ${now.rev} after ${JSON.stringify(correction)}`;
      assert(now.player.id === was.player.id || renamed.has(was.player.key), where);
      assert.equal(roundsWere.get(roundOf(now)) ?? roundOf(was), roundOf(was), where);
      roundsWere.set(roundOf(now), roundOf(was));
    }
  }
});
