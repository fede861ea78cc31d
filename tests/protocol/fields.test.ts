import { expect, test } from 'vitest';
import { parseRequest } from '../../protocol/parse';
import { crowd } from '../engine/notation';

const GAME = { type: 'new-game', rules: 'namibia', players: ['Anna', 'Ben'] };
const SPECIAL = { dice: [4, 2, 1], name: 'Jule', deckels: 7 };
const house = (switches) => ({ ...GAME, house: switches });

test.each([
  ['type', {}],
  ['type', { type: 'cheat' }],
  ['rev', { type: 'undo', rev: -1 }],
  ['rev', { type: 'undo', rev: '3' }],
  ['id', { type: 'undo', id: {} }],
  ['id', { type: 'undo', id: 'x'.repeat(201) }],
  ['rules', { ...GAME, rules: 'poker' }],
  ['players', { ...GAME, players: undefined }],
  ['players', { ...GAME, players: ['Anna'] }],
  ['players', { ...GAME, players: crowd(13) }],
  ['players[1]', { ...GAME, players: ['Anna', 2] }],
  ['house', house([])],
  ['house', house({ deckles: 13 })],
  ['house.deckels', house({ deckels: 0 })],
  ['house.deckels', house({ deckels: 100 })],
  ['house.maxPlayers', house({ maxPlayers: 13 })],
  ['house.legs', house({ legs: 3 })],
  ['house.keep', house({ keep: 'sixes' })],
  ['house.hum', house({ hum: 'yes' })],
  ['house.julieTriple', house({ julieTriple: -1 })],
  ['house.specials', house({ specials: Array(9).fill(SPECIAL) })],
  ['house.specials[0].name', house({ specials: [{ ...SPECIAL, name: '' }] })],
  ['die', { type: 'roll-off', die: 0 }],
  ['seat', { type: 'starter' }],
  ['seat', { type: 'leave', seat: 0 }],
  ['seat', { type: 'join', name: 'Dirk', seat: 1.5 }],
  ['name', { type: 'join' }],
  ['dice', { type: 'hand', dice: [6, 4] }],
  ['dice', { type: 'hand', dice: [6, 4, 1, 1] }],
  ['dice[2]', { type: 'hand', dice: [6, 4, 7] }],
  ['throws', { type: 'hand', dice: [6, 4, 1], throws: 4 }],
  ['dice', { type: 'throw', dice: [] }],
  ['keep[0]', { type: 'throw', dice: [6], keep: [9] }],
  ['throws', { type: 'cover', throws: 0 }],
  ['loser', { type: 'result', dice: [1, 1, 5] }],
  ['winner', { type: 'result', loser: 1, dice: [1, 1, 5], winner: 'Ben' }],
  ['julieTriple', { type: 'result', loser: 1, dice: [4, 4, 4], julieTriple: 8 }],
  ['format', { type: 'play-off', format: 'darts' }],
  ['number', { type: 'play-off', format: 'closest' }],
  ['number', { type: 'play-off', format: 'closest', number: 19 }],
  ['reason', { type: 'penalty', seat: 1 }],
  ['reason', { type: 'served', seat: 1, reason: '' }],
])('%s is named as the fault of %j', (field, command) => {
  const { code, detail } = parseRequest(command);
  expect(code).toBe('bad-command');
  expect(detail.split(/ must | has no switch /)[0]).toBe(field);
});

test.each([
  [{ type: 'roll-off', die: '5' }, 'die must be a number from 1 to 6, but is "5"'],
  [{ type: 'roll-off' }, 'die must be a number from 1 to 6, but is missing'],
  [{ type: 'Stand' }, 'type must be a known command, such as hand or undo, but is "Stand"'],
  [{ type: 'join', name: 'x'.repeat(41) }, 'name must be at most 40 characters'],
  [house({ deckles: 13 }), 'house has no switch called deckles'],
  [null, 'it must be a JSON object'],
])('%j is told: %s', (command, detail) => {
  expect(parseRequest(command).detail).toBe(detail);
});

test('fields that a command does not have are dropped', () => {
  expect(parseRequest({ type: 'stand', rev: 4, id: 9, code: 'x' })).toEqual({
    command: { type: 'stand' },
    rev: 4,
    id: 9,
  });
});
