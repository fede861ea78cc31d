import { expect, test } from './fixture';
import { atTheCup, expectDice, expectPiles, knoble, moment, namibia, seat, story, type } from './pad';

test.use({ reducedMotion: 'no-preference' });

test('one entry’s moments come one after another', async ({ loneBoard: board }) => {
  await type(board, `${namibia(3)} 444 532 221`);
  for (const kind of ['julie', 'upset', 'paid']) {
    await expect(moment(board, kind)).toBeAttached();
    await expect(moment(board)).toHaveCount(1);
  }
  await expect(moment(board)).toHaveCount(0);
  expect(await board.evaluate(() => globalThis.document.getAnimations().length)).toBe(0);
});

test('an Aus and a play-off have theirs, which the next entry or an undo cuts short', async ({ desk, board }) => {
  await type(desk, `${namibia(3)} 111`);
  await expect(moment(board, 'aus')).toContainText('Aus!');
  await type(desk, '111 532');
  await expect(moment(board, 'play-off')).toContainText('Player 1 and Player 2');
  await type(desk, '- 633');
  await expect(moment(board, 'hum')).toBeVisible();
  await type(desk, '-');
  await expect(atTheCup(board)).toContainText('Player 3');
  expect(await moment(board).count()).toBe(0);
});

test('Knoble’s loser walks to the bar, greets the table, and starts the rematch', async ({ loneBoard: board }) => {
  await type(board, `${knoble(2)} /2111 /2111`);
  await expect(moment(board, 'beer')).toContainText('Drink up');
  await type(board, '+');
  await expect(moment(board, 'greeting')).toContainText('Choke you bastards!');
  await type(board, '⏎+');
  await expect(moment(board, 'mugs-away')).toContainText('Mugs Away');
});

test('undo, redo and a reload replay no moment', async ({ loneBoard: board }) => {
  await type(board, `${namibia(2)} 633`);
  await expect(moment(board, 'hum')).toBeVisible();
  await type(board, '-');
  await expectDice(seat(board, 1), '');
  await type(board, '01');
  await expectDice(seat(board, 1), '633');
  expect(await moment(board).count()).toBe(0);
  await board.reload();
  await expectDice(seat(board, 1), '633');
  expect(await moment(board).count()).toBe(0);
});

const LAYOUTS = {
  'Num Lock on': (digit) => ({ code: `Numpad${digit}`, key: digit }),
  'Num Lock off': (digit) => ({
    code: `Numpad${digit}`,
    key: ['End', 'ArrowDown', 'PageDown', 'ArrowLeft', 'Clear', 'ArrowRight'][digit - 1],
  }),
  'a German layout': (digit) => ({ code: `Digit${digit}`, key: digit }),
};

test('a round typed at full speed through a hum loses no key', async ({ loneBoard: board }) => {
  await type(board, namibia(3));
  await expect(atTheCup(board)).toContainText('Up to 3 throws');
  const keyboard = await board.context().newCDPSession(board);
  const burst = (keys) =>
    Promise.all(keys.map((key) => keyboard.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key })));

  await burst(Array.from('633112532', LAYOUTS['Num Lock on']));
  await burst(Array.from('532633112', LAYOUTS['Num Lock off']));
  const germanSlash = { code: 'Digit7', key: '/', modifiers: 8 };
  await burst([
    ...Array.from('633532112', LAYOUTS['a German layout']),
    germanSlash,
    ...Array.from('2113', LAYOUTS['a German layout']),
  ]);
  await expectPiles(board, [2, 3, 4], 8);

  await burst(Array.from('6334', LAYOUTS['Num Lock on']));
  await expectDice(seat(board, 3), '4');
  expect(await moment(board).count()).toBe(0);
});

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to “${reducedMotion}”, the hum and the deckels ${moves ? 'move' : 'stand still'}`, async ({
    board,
  }) => {
    await board.emulateMedia({ reducedMotion });
    await type(board, namibia(2));
    for (const [keys, kind] of [
      ['/1115', 'paid'],
      ['633', 'hum'],
    ]) {
      const moved = board.waitForFunction((selector) => {
        const shown = globalThis.document.querySelector(selector);
        // The mats take off two frames after the entry.
        if (shown) shown.frames = (shown.frames ?? 0) + 1;
        return shown?.frames > 3 && { count: shown.getAnimations({ subtree: true }).length };
      }, `[data-moment="${kind}"]`);
      await type(board, keys);
      expect((await (await moved).jsonValue()).count > 0, kind).toBe(moves);
    }
  });
}

test('between games the board cycles and drifts, until a key is pressed', async ({ loneBoard: board }) => {
  await board.clock.install();
  // Stand-ins are in no hall of fame.
  const data = { type: 'new-game', rules: 'namibia', players: ['Anna', 'Ben'] };
  await board.request.post(new URL('/api/tables/1/commands', board.url()).href, { data });
  await expect(board.getByText('Anna').first()).toBeVisible();
  await type(board, '/1 /2111 /2111');
  await expect(story(board)).toContainText('buys the beer');
  const places = new Set();
  for (const [seconds, sheets] of [
    [30, ['tonight']],
    [15, ['hall']],
    [15, ['ladder']],
    [15, ['invitation']],
    [15, ['result']],
    [15, ['tonight']],
  ]) {
    await board.clock.runFor(seconds * 1000);
    await expect
      .poll(() => board.locator('[data-sheet]').evaluateAll((all) => all.map((each) => each.dataset.sheet)))
      .toEqual(sheets);
    places.add(JSON.stringify(await board.getByRole('heading', { level: 1 }).boundingBox()));
  }
  expect(places.size).toBe(6);
  await type(board, '.');
  await expect(board.locator('[data-sheet]')).toHaveCount(0);
});
