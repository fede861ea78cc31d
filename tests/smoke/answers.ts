import { expect } from '@playwright/test';

const ROUND = [
  { type: 'new-game', rules: 'namibia', players: ['Anna', 'Ben'] },
  { type: 'starter', seat: 1 },
  { type: 'hand', dice: [1, 1, 5] },
  { type: 'hand', dice: [5, 3, 2] },
];

async function ask(port: string, path: string, request?: RequestInit): Promise<string> {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, { ...request, signal: AbortSignal.timeout(20_000) });
  const body = await response.text();
  expect(response.status, `${path} answered ${body}`).toBe(200);
  return body;
}

export async function expectPages(port: string): Promise<void> {
  const script = /\/assets\/[^"]+\.js/.exec(await ask(port, '/board'))?.[0];
  if (!script) throw new Error('The board names no script.');
  await ask(port, script);
}

/** Leaves 12 deckels in the bank. */
export async function playRound(port: string): Promise<void> {
  const headers = { 'Content-Type': 'application/json' };
  for (const command of ROUND) {
    await ask(port, '/api/tables/1/commands', { method: 'POST', headers, body: JSON.stringify(command) });
  }
  expect(JSON.parse(await ask(port, '/api/tables/1'))).toMatchObject({ players: [{ deckels: 0 }, { deckels: 5 }] });
}
