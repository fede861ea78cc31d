import { describe, expect, test } from 'vitest';
import { isMenu } from '../../../renderer/keys/prompt';
import { FormCalls } from '../../../renderer/link/form-calls.svelte';
import { chanceFrom, randomNewGame } from '../../engine/random-commands';
import { NAMIBIA, padOnHost } from './pad-on-host';

const SEED = Number(process.env.KNOBEL_SEED ?? 633);
const TIMES = Number(process.env.KNOBEL_TIMES ?? 1);

const withoutIds = (view) => JSON.stringify(view, (key, value) => (key === 'id' ? undefined : value));

describe('Enter', () => {
  test.each(['641⏎ 532⏎ 115⏎', '641…⏎ 532…⏎ 115…⏎', '9⏎641⏎⏎ 532⏎⏎ 115⏎⏎'])('%s covers no cup', async (keys) => {
    const { type, view, signals } = await padOnHost(...NAMIBIA);
    await type(keys);
    expect(view()).toMatchObject({ settled: true, players: [{ deckels: 0 }, { deckels: 5 }, { deckels: 0 }] });
    expect(signals).toEqual(Array(3).fill('commit'));
  });

  test('by itself, says how a cup is covered', async () => {
    const { type, pad } = await padOnHost(...NAMIBIA);
    await type('⏎');
    expect(pad.remark).toEqual({ text: expect.stringContaining('0 and then Enter'), refusal: false });
  });

  test.each([
    ['664⏎ 541⏎ 321⏎', 'Anna: turn the sixes?'],
    ['111⏎ 111⏎ 532⏎', 'Play-off: which format?'],
    ['/2444⏎', 'Any Julie?'],
  ])('%s leaves the question open, and the next answers it', async (keys, question) => {
    const { type, prompt, pad, view } = await padOnHost(...NAMIBIA);
    await type(keys);
    expect([prompt().title, pad.remark.text]).toEqual([question, expect.stringContaining('Press it again')]);
    await type('⏎');
    expect(view().settled).toBe(true);
  });

  test.each(['022 542 *2⏎⏎', '022 542 643 -⏎', '022 542 03⏎', '023 5⏎'])('%s does not stand', async (keys) => {
    const { type, last } = await padOnHost(...NAMIBIA);
    await type(keys);
    expect(last().type).not.toBe('stand');
  });

  /** The keys of one entry that the board offers. A typed throw that its owner may better is only part of one. */
  function anyEntry(chance, { view, prompt }) {
    const { legal, players } = view();
    const die = () => chance.pick([1, 1, 1, 2, 4, 6, 6, 6]);
    const offered = prompt().choices.filter(({ hidden, always }) => !hidden && !always);
    const keys = offered.map(({ key }) => key);
    if (view().phase === 'over') return '…⏎+';
    if (prompt().question)
      return `…${chance.pick(keys.filter((key) => /^([1-8+]|Enter)$/.test(key))).replace('Enter', '⏎')}`;
    if (chance.oneIn(12))
      return chance.pick([`*${chance.between(1, players.length)}⏎`, '04', `02${chance.between(1, 2)}`]);
    if (legal.redo === undefined && view().rev > 1 && chance.oneIn(20)) return '-';
    if (legal.result && chance.oneIn(10)) return `/${chance.pick(legal.result.seats)}${die()}${die()}${die()}`;
    const plusTakes = prompt().choices.some(({ key, action }) => key === '+' && 'open' in action);
    if (plusTakes && chance.oneIn(12)) return `…+${chance.pick(legal['took-deckels'].seats)}${chance.pick(['2', '+'])}`;
    if (legal.cover && chance.oneIn(8)) return '0⏎';
    if (legal.turn && chance.oneIn(2)) return '+';
    if (legal.stand && keys.includes('Enter') && chance.oneIn(2)) return '…⏎';
    if (prompt().dice.length === 3 && chance.oneIn(4)) return '111';
    return prompt().dice.map(die).join('');
  }

  test(
    'a game typed with one after every entry comes to the same as one typed without',
    { timeout: 60_000 * TIMES },
    async () => {
      const met = new Set();
      for (let game = 0; game < 8 * TIMES; game++) {
        const chance = chanceFrom(SEED * 1e5 + game);
        const start = game % 2 ? { ...randomNewGame(chance), players: ['Anna', 'Ben'] } : NAMIBIA[0];
        const [plain, till] = [await padOnHost(start), await padOnHost(start)];
        let typed = '';
        for (let entries = 0; entries < 60; entries++) {
          const keys = anyEntry(chance, plain);
          await plain.type(keys);
          met.add(plain.last().type);
          const turnGoesOn = /^[1-6]+$/.test(keys) && plain.view().legal.stand && !plain.prompt().question;
          // After an undo between games, Enter is meant, and offers another game.
          const wentBack = keys === '-' && plain.view().phase === 'over';
          typed += turnGoesOn || wentBack ? keys : `${keys}⏎`;
        }
        // All at once, so that a buzz would drop the rest.
        await till.type(typed);
        expect([withoutIds(till.view()), till.signals], typed).toEqual([withoutIds(plain.view()), plain.signals]);
      }
      expect([...met]).toEqual(
        expect.arrayContaining(['hand', 'throw', 'stand', 'cover', 'result', 'play-off', 'rematch']),
      );
    },
  );
});

describe('menus', () => {
  test.each(['00', '0*', '0X', '024', '059', '0519', '067', '0629', '0639', '06419', '089', '099', '*9', '*29'])(
    'after the mistyped %s, the next digits are dice',
    async (keys) => {
      const { type, last, signals } = await padOnHost(...NAMIBIA, '2 loses to 115');
      for (const key of keys) await type(key);
      expect(signals).toEqual(['refusal']);
      await type('315');
      expect(last()).toEqual({ type: 'hand', dice: [3, 1, 5] });
    },
  );

  test('wherever random keys lead, a buzz leaves no menu open', async () => {
    const chance = chanceFrom(SEED);
    const { type, pad, prompt, signals } = await padOnHost(...NAMIBIA, '2 loses to 115');
    let closed = 0;
    for (let keys = 0; keys < 1500 * TIMES; keys++) {
      const before = pad.dialogs.length;
      signals.length = 0;
      await type(chance.pick([...'000123456789*/+.⏎']));
      if (!signals.includes('refusal')) continue;
      expect(pad.dialogs.length > 0 && isMenu(prompt()), prompt().title).toBe(false);
      closed += Number(pad.dialogs.length < before);
    }
    expect(closed).toBeGreaterThan(20);
  });

  test.each(['/2 1', '05/ 1 4⏎', '05 1 1'])('what was typed in %s outlasts a wrong key', async (keys) => {
    const { type, prompt } = await padOnHost(...NAMIBIA, '2 loses to 115');
    await type(keys);
    const { title } = prompt();
    await type('9');
    expect(prompt().title).toBe(title);
  });
});

describe('a leave', () => {
  const FINAL = ['1 loses to 111', '3 loses to 111'];
  const WIPED = 'The hands entered are wiped, and the round is thrown again';

  test.each([
    [[], 2, ['Nothing changes for the others']],
    [['2 loses to 115', '641'], 2, [WIPED, 'The bank gets 5 deckels back']],
    [['2 loses to 111'], 2, ['This leg then counts as the first', 'It is then Cleo’s turn']],
    [['set piles 9-8-0', '641'], 3, ['Nothing changes for the others']],
    [['set piles 9-8-0'], 2, ['The bank gets 8 deckels back', 'Back in: Cleo']],
    [['undo', 'roll 4'], 3, ['The roll-off starts again', 'It is then Anna’s turn']],
    [[...FINAL, '641'], 3, ['Cleo then loses the game']],
    [['3 leaves'], 1, ['The game then ends, and nobody loses']],
  ])('after %j, says first what seat %i’s going would do', async (steps, seat, lines) => {
    const { type, prompt, view } = await padOnHost(...NAMIBIA, ...steps);
    const before = view();
    await type(`062 ${seat}⏎`);
    expect([prompt().lines, view()]).toEqual([lines, before]);
  });

  test('is refused if the table has moved on since it was shown', async () => {
    const { type, elsewhere, last } = await padOnHost(...NAMIBIA);
    await type('062 2');
    await elsewhere('641');
    await type('+');
    expect(last().type).toBe('hand');
  });

  test('keeps a finalist out of the same players again', async () => {
    const { type, last } = await padOnHost(...NAMIBIA, ...FINAL, '3 leaves');
    await type('⏎ 1 ⏎');
    expect(last().players).toEqual(['Anna', 'Ben']);
  });
});

test.each([
  ['Again keeps', '⏎ 3 ⏎', ['dropped']],
  ['a number of strangers don’t inherit', '⏎ 3 2', []],
])('%s an unserved gin', async (_, keys, owes) => {
  const { type, view } = await padOnHost('new namibia Anna Ben');
  await type(`/1 *2⏎ /1111 /1111 …${keys}`);
  expect(view()).toMatchObject({ rules: 'schocken', players: [{ owes: [] }, { owes }] });
});

test('a form’s call is not made again while it awaits its answer', async () => {
  const { pad } = await padOnHost(...NAMIBIA);
  const calls = new FormCalls(pad.link);
  const book = () => calls.call('command', { table: 1, command: { type: 'penalty', seat: 1, reason: 'goats' } });
  await Promise.all([book(), book()]);
  expect((await book()).table.players[0].owes).toEqual(['goats', 'goats']);
});

test('a hand is corrected to a second Aus with nothing dropped', async () => {
  const rounds = ['111', '654', '532', '641', '532', '115'];
  const { type, view, prompt } = await padOnHost(...NAMIBIA, ...rounds);
  await type('05 2 2 111');
  expect(prompt().lines).toEqual(['No pile or leg changes']);
  await type('+');
  expect(view()).toMatchObject({ round: 3, undo: { command: { type: 'correct' } } });
});

test.each(['/ .', '/ -', '+ -'])('going back by %s is no entry, so Enter and + then make a rematch', async (back) => {
  const { type, last } = await padOnHost('new namibia Anna Ben', '1 starts', '2 loses to 111', '2 loses to 111');
  const [there, again] = back.split(' ');
  await type(there);
  await type(`${again} ⏎ +`);
  expect(last()).toEqual({ type: 'rematch' });
});
