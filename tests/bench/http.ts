import http from 'node:http';
import { AS_JSON, ask, viewAt } from '../electron/client';
import { listening, startNode } from '../start-host';
import { scratch, serve } from './host';
import { median, medians, timed, times } from './measure';

const [LATE_ROUND, ROUNDS_TIMED] = [5000, 100];
const NEW_GAME = [
  { type: 'new-game', rules: 'namibia', players: ['Anna', 'Ben', 'Cleo', 'Dirk', 'Esi'] },
  { type: 'starter', seat: 1 },
];
const HANDS = [532, 641, 115, 654, 643].map((hand) => ({ type: 'hand', dice: [...String(hand)].map(Number) }));
/** It keeps the game from ending. */
const GIVE_BACK = [{ type: 'adjust', deckels: [0, 0, 0, 0, 0] }];

const agent = new http.Agent({ keepAlive: true });

/** Plays rounds, each after `before`, and gives the median time of a hand. */
async function play({ origin }, table, rounds, before) {
  const send = async (command) => {
    const options = { method: 'POST', headers: AS_JSON, agent, body: JSON.stringify(command) };
    const { status, body } = await ask({ address: origin }, `/api/tables/${table}/commands`, options);
    if (status !== 200) throw new Error(JSON.stringify(body));
  };
  const delays = [];
  for (let round = 0; round < rounds; round++) {
    for (const command of before) await send(command);
    for (const hand of HANDS) delays.push(await timed(() => send(hand)));
  }
  return median(delays);
}

export async function* rows() {
  const [host, bare] = [
    await serve(scratch()),
    await listening(startNode(['--import', 'tsx', 'tests/bench/http-floor.ts', scratch()])),
  ];
  try {
    for (const server of [host, bare]) {
      await play(server, 2, 1, NEW_GAME);
      await play(server, 2, LATE_ROUND - 2, GIVE_BACK);
    }
    const { round } = await viewAt({ address: host.origin }, 2);
    if (round !== LATE_ROUND) throw new Error(`The long game is in round ${round}.`);
    const { first, late, floor } = await medians({
      first: () => play(host, 1, ROUNDS_TIMED, NEW_GAME),
      late: () => play(host, 2, ROUNDS_TIMED, GIVE_BACK),
      floor: () => play(bare, 2, ROUNDS_TIMED, GIVE_BACK),
    });
    yield { what: 'A command over HTTP, in a game’s first round', figure: first, floor, unit: 'ms', target: times(2) };
    yield { what: `The same, from its ${LATE_ROUND}th round on`, figure: late, floor, unit: 'ms', target: times(2) };
  } finally {
    agent.destroy();
    await Promise.all([host.stop(), bare.stop()]);
  }
}
