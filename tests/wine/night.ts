// A night on Windows' Node, under Wine, with a virus scanner at work. `.ci/wine` sets that up and runs this.
import { deepStrictEqual, match, ok, strictEqual } from 'node:assert';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { test } from 'node:test';
import { scratch } from '../bench/host';
import { dial, post, viewAt } from '../electron/client';
import { knobel, onWindows, scanner, serve } from './wine';

const [data, stick] = [path.join(scratch(), 'Zum Löwen'), scratch()];
const backup = onWindows(path.join(stick, 'friday.zip'));
const HANDS = ['116', '641', '543', '665', '221', '333', '115'];
const apartFromRev = (view) => ({ ...view, rev: 0 });

fs.mkdirSync(data);
const scanning = scanner(data);
let host;
let saved;

async function enter(step) {
  const { status, body } = await post(host, step);
  strictEqual(status, 200, `${JSON.stringify(step)} was refused: ${JSON.stringify(body)}`);
  // Time for the scanner to get hold of the journal.
  await delay(20);
  return body.table;
}

async function playGame(...players) {
  await enter({ type: 'new-game', rules: 'namibia', players, house: { deckels: 9 } });
  let view = await enter({ type: 'starter', seat: 1 });
  for (let hands = 0; view.phase !== 'over'; hands++) view = await enter(HANDS[hands % HANDS.length]);
  return view;
}

async function ask(name, input) {
  const { call, socket } = await dial(host.address);
  return call(name, input).finally(() => socket.close());
}

async function restart() {
  await host.kill();
  host = await serve(data);
  return viewAt(host);
}

test('a whole game is scored while its files are being held, and is there after a kill', async () => {
  host = await serve(data);
  saved = await playGame('Jürgen', 'Zoë', 'Ben');
  ok(saved.loser);
  deepStrictEqual(await restart(), saved);
});

test('a second Knobel is kept out of the folder', async () => {
  const { exitCode, output } = await knobel('serve', '--port', '0', '--data', onWindows(data)).ended;
  strictEqual(exitCode, 1);
  match(output, /in use by another Knobel/);
});

test('a backup is saved beside it, and restored into an empty folder', async () => {
  match((await knobel('backup', backup, '--data', onWindows(data)).ended).output, /^Saved 1 game in/);
  const other = scratch();
  const scanningOther = scanner(other);
  match((await knobel('restore', backup, '--data', onWindows(other)).ended).output, /^Restored 1 game into/);
  const moved = await serve(other);
  deepStrictEqual(await viewAt(moved), saved);
  await Promise.all([moved.kill(), scanningOther.stop()]);
});

test('the daily backup reaches a second folder', async () => {
  deepStrictEqual(await ask('setSecondFolder', { within: onWindows(stick) }), {});
  deepStrictEqual((await ask('watch', { table: 1 })).venue.notices, []);
  strictEqual(fs.readdirSync(path.join(stick, 'Knobel backups')).length, 1);
});

test('with the settings held throughout, a restore is refused and never happens', async () => {
  const [{ name: kept }] = (await ask('machine')).backups;
  await delay(500);
  const holding = scanner(path.join(data, 'settings.json'));
  await holding.printed(/holding/);
  strictEqual((await ask('restoreBackup', { kept })).code, 'not-restored');
  await holding.stop();
  const played = await playGame('Anna', 'Ben');
  deepStrictEqual(await restart(), played);
});

test('with a file held once it is decided, a restore takes no entry until it is complete', async () => {
  const [{ name: kept }] = (await ask('machine')).backups;
  // Only a restore removes this, so it is met once the restore is decided.
  const index = path.join(data, 'history/index-5.jsonl');
  await ask('league');
  await delay(500);
  const holding = scanner(index);
  await holding.printed(/holding/);
  match((await ask('restoreBackup', { kept })).waiting, /holding the file/);
  strictEqual((await post(host, 'rematch')).status, 507);

  await holding.stop();
  for (let tries = 0; tries < 100 && (await viewAt(host)).players.length === 2; tries++) await delay(100);
  deepStrictEqual(apartFromRev(await viewAt(host)), apartFromRev(saved));
  const played = await enter('rematch');
  deepStrictEqual(await restart(), played);
});

test('the scanner did hold the journals and the settings', async () => {
  await host.kill();
  const { exitCode, output } = await scanning.stop();
  strictEqual(exitCode, 0, output);
  ok(output.match(/tables.1.000001\.jsonl$/gm).length > 5);
  match(output, /settings\.json$/m);
});
