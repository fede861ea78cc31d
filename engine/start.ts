import { startRound, turnsOf } from './cup';
import { impossibleCustoms } from './customs';
import { reasonsUnder } from './forfeits';
import { withoutEvents, wrongPhase } from './game';
import { MIN_PLAYERS } from './limits';
import { itemAt } from './list';
import { foldName, repeatedName } from './names';
import { findSeat } from './players';
import { rollOffAmong } from './roll-off';
import { resolveSwitches } from './rulesets';
import { impossible } from './switches';
import type { CommandOf, Depth, Game, Identify, Key, Played, Player, Refusal, Seat } from './types';

/** Stored with each game, so that replaying it depends on neither the previous game nor the current defaults. */
export interface Setup extends Pick<Game, 'rules' | 'house' | 'switches' | 'customs'> {
  readonly players: readonly Pick<Player, 'id' | 'name' | 'owes'>[];
  /** Null for a roll-off. */
  readonly starter: Seat | null;
  readonly dangerMouse: Seat | null;
  /** Left out for `dice`. */
  readonly depth?: Depth;
}

export function startGame(setup: Setup): Played {
  const { rules, house, switches, customs, starter, depth = 'dice' } = setup;
  const players = setup.players.map((player, key) => ({ ...player, key, deckels: 0, legs: 0 }));
  const now = rollOffAmong(players);
  const fresh = { nextKey: players.length, stage: 1, roundsPlayed: 0, lastRound: null, recent: [], depth } as const;
  const dangerMouse = players[(setup.dangerMouse ?? 0) - 1]?.key ?? null;
  const game: Game = { rules, house, switches, customs, players, dangerMouse, ...fresh, now };
  if (starter === null) return withoutEvents(game);
  return { game: startRound(game, itemAt(players, starter - 1).key), events: [{ type: 'mugs-away', seat: starter }] };
}

function depthOf(game: Game | null): Pick<Setup, 'depth'> {
  return game && game.depth !== 'dice' ? { depth: game.depth } : {};
}

/** `game` must be freshly started, with no moves yet. */
export function setupOf(game: Game): Setup {
  const { rules, house, switches, customs } = game;
  const players = game.players.map(({ id, name, owes }) => ({ id, name, owes }));
  const starter = findSeat(game, turnsOf(game)[0]?.key ?? null);
  return {
    rules,
    house,
    switches,
    customs,
    players,
    starter,
    dangerMouse: findSeat(game, game.dangerMouse),
    ...depthOf(game),
  };
}

export function lineUpRefusal(names: readonly string[], most: number): Refusal | null {
  if (names.length > most) return { code: 'too-many-players', most };
  const name = repeatedName(names);
  return name === undefined ? null : { code: 'name-taken', name };
}

export function newGame(command: CommandOf<'new-game'>, identify: Identify, last: Game | null): Played | Refusal {
  const { rules, players: names, house = {}, customs = {}, carry } = command;
  if (names.length < MIN_PLAYERS) return { code: 'too-few-players' };
  const switches = resolveSwitches(rules, house, names.length);
  const refusal = impossible(house) ?? impossibleCustoms(customs) ?? lineUpRefusal(names, switches.maxPlayers);
  if (refusal) return refusal;
  const debtors = carry && last ? last.players : [];
  const named = names.map((name) => ({ id: identify(name), name }));
  const unseated = debtors.filter((debtor) => named.every(({ id }) => id !== debtor.id));
  const players = named.map(({ id, name }) => {
    const debtor =
      debtors.find((each) => each.id === id) ?? unseated.find((each) => foldName(each.name) === foldName(name));
    const owed = debtor?.owes ?? [];
    return { id, name, owes: owed.filter((reason) => reasonsUnder(customs).includes(reason)) };
  });
  return startGame({ rules, house, switches, customs, players, starter: null, dangerMouse: null, ...depthOf(last) });
}

/** The finalist who has left, while the finished game still shows him as its loser. */
export function absentLoser({ now }: Game): Key | null {
  return now.phase === 'over' && now.left ? now.loser : null;
}

export function rematch(game: Game): Played | Refusal {
  if (game.now.phase !== 'over') return wrongPhase(game);
  const staying = { ...game, players: game.players.filter(({ key }) => key !== absentLoser(game)) };
  if (staying.players.length < MIN_PLAYERS) return { code: 'too-few-players' };
  const { deckels } = resolveSwitches(game.rules, game.house, staying.players.length);
  const starter = game.switches.mugsAway ? findSeat(staying, game.now.loser) : null;
  return startGame({ ...setupOf(staying), switches: { ...game.switches, deckels }, starter });
}
