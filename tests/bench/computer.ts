import http from 'node:http';
import { commandAt } from '../../engine/computer';
import { turnsOf } from '../../engine/cup';
import { count } from '../../engine/dice';
import { beats } from '../../engine/hand';
import { diceInCup, usualKeep } from '../../engine/keeping';
import { fallsOf } from '../../engine/odds/falls';
import { diceAtCup } from '../../engine/view-at-cup';
import { AS_JSON, ask } from '../electron/client';
import { crowd, newGame, play, schocken, view } from '../engine/notation';
import { scratch, serve } from './host';
import { median, medians, percentile, timed, under } from './measure';

/** Keeps ones, and stops only on a Max or when he is ahead. */
function baseline(table) {
  const turn = diceAtCup(table);
  const dice = [...turn.kept, ...turn.thrown].sort((a, b) => b - a);
  const ahead = () => table.players.some(({ hand }) => hand && beats({ dice }, { dice: hand }, table.switches));
  return table.legal.stand && (count(dice, 1) >= 2 || ahead()) ? { type: 'stand' } : { type: 'roll' };
}

/** The exact chance that the player in `seat` loses a round to the baseline, over every fall of the dice. */
function chanceOfLosing(seat, choose) {
  const known = new Map();
  function from(game) {
    const { lastRound } = game.timeline.latest.game;
    if (lastRound) return Number(lastRound.receiver === seat - 1);
    const key = JSON.stringify(turnsOf(game.timeline.latest.game));
    if (!known.has(key)) known.set(key, onward(game, view(game)));
    return known.get(key);
  }
  function onward(game, table) {
    const command = (table.toPlay === seat ? choose : baseline)(table);
    if (command.type !== 'roll') return from(play(game, command));
    const keep = command.keep ?? usualKeep(diceAtCup(table));
    const dice = diceInCup(diceAtCup(table), keep);
    const each = fallsOf(dice).map(({ faces, ways }) => ways * from(play(game, { type: 'throw', dice: faces, keep })));
    return each.reduce((sum, part) => sum + part) / 6 ** dice;
  }
  return from(schocken('Anna', 'Ben', { cover: false }));
}

const roundsLost = (choose) => 50 * (chanceOfLosing(1, choose) + chanceOfLosing(2, choose));

const CHOICES = 500;

/** Follows the advice in every seat, on a host that has just started. The floor is fetching the view. */
async function timeAdvice(game) {
  const [host, agent] = [await serve(scratch()), new http.Agent({ keepAlive: true })];
  const fetch = async (path, options) =>
    (await ask({ address: host.origin }, `/api/tables/1${path}`, { agent, ...options })).body;
  const send = async (command) =>
    (await fetch('/commands', { method: 'POST', headers: AS_JSON, body: JSON.stringify(command) })).table;
  const [advice, plain] = [[], []];
  try {
    for (let table = await send(game); advice.length < CHOICES;) {
      if (table.legal.stand || table.legal.turn) {
        advice.push(await timed(() => fetch('/advice')));
        plain.push(await timed(() => fetch('')));
      }
      table = await send(table.phase === 'over' ? game : commandAt(table));
    }
  } finally {
    agent.destroy();
    await host.stop();
  }
  const figures = (delays) => ({ usual: median(delays), slow: percentile(delays, 0.99) });
  return { advice: figures(advice), plain: figures(plain) };
}

export async function* rows() {
  const floor = roundsLost(baseline);
  const lost = (level) => ({ figure: roundsLost((table) => commandAt(table, level)), floor, unit: '%' });
  yield { what: 'Rounds that the expert loses to the baseline', ...lost('expert'), target: under(41) };
  yield { what: 'Rounds that the beginner loses to him', ...lost('beginner') };

  const { two, twelve } = await medians({
    two: () => timeAdvice(newGame('schocken', ...crowd(2))),
    twelve: () => timeAdvice(newGame('namibia', ...crowd(12))),
  });
  for (const [where, { advice, plain }] of [
    ['two at Schocken', two],
    ['twelve in Namibia', twelve],
  ]) {
    const row = (what, field) => ({ what, figure: advice[field], floor: plain[field], unit: 'ms', target: under(10) });
    yield row(`GET advice for ${where}, median`, 'usual');
    yield row('The same, p99', 'slow');
  }
}
