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
import type { CommandOf, Customs, Depth, Game, HandOver, Identify, Key, Played, Player, Refusal, Seat } from './types';

/** Stored with each game, so that replaying it depends on neither the previous game nor the current defaults. */
export interface Setup extends Pick<Game, 'rules' | 'house' | 'switches' | 'customs' | 'practice' | 'handOver'> {
  readonly players: readonly Pick<Player, 'id' | 'name' | 'owes' | 'computer'>[];
  /** Null for a roll-off. */
  readonly starter: Seat | null;
  readonly dangerMouse: Seat | null;
  /** Left out for `dice`. */
  readonly depth?: Depth;
}

export function startGame(setup: Setup): Played {
  const { rules, house, switches, customs, starter, practice, handOver, depth = 'dice' } = setup;
  const players = setup.players.map((player, key) => ({ ...player, key, deckels: 0, legs: 0 }));
  const now = rollOffAmong(players);
  const fresh = { nextKey: players.length, stage: 1, roundsPlayed: 0, lastRound: null, recent: [], depth } as const;
  const dangerMouse = players[(setup.dangerMouse ?? 0) - 1]?.key ?? null;
  const game: Game = {
    rules,
    house,
    switches,
    customs,
    players,
    dangerMouse,
    ...fresh,
    now,
    ...(practice && { practice, handOver }),
  };
  if (starter === null) return withoutEvents(game);
  return { game: startRound(game, itemAt(players, starter - 1).key), events: [{ type: 'mugs-away', seat: starter }] };
}

function depthOf(from: Pick<Game, 'depth'> | undefined): Pick<Setup, 'depth'> {
  return from && from.depth !== 'dice' ? { depth: from.depth } : {};
}

function handOverFrom(last: Game | null): HandOver | undefined {
  if (!last || last.practice) return last?.handOver;
  const debtors = last.players.flatMap(({ id, name, owes }) => (owes.length > 0 ? { id, name, owes } : []));
  return { debtors, depth: last.depth };
}

/** `game` must be freshly started, with no moves yet. */
export function setupOf(game: Game): Setup {
  const { rules, house, switches, customs, practice, handOver } = game;
  const players = game.players.map(({ id, name, owes, computer }) => ({
    id,
    name,
    owes,
    ...(computer && { computer }),
  }));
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
    ...(practice && { practice, handOver }),
  };
}

export function lineUpRefusal(names: readonly string[], most: number): Refusal | null {
  if (names.length > most) return { code: 'too-many-players', most };
  const name = repeatedName(names);
  return name === undefined ? null : { code: 'name-taken', name };
}

function stillOwed(debtor: Pick<Player, 'owes'> | undefined, customs: Customs): string[] {
  return (debtor?.owes ?? []).filter((reason) => reasonsUnder(customs).includes(reason));
}

export function newGame(command: CommandOf<'new-game'>, identify: Identify, last: Game | null): Played | Refusal {
  const { rules, players: names, house = {}, customs = {}, carry, computers = [], level = 'expert' } = command;
  if (names.length < MIN_PLAYERS) return { code: 'too-few-players' };
  const switches = resolveSwitches(rules, house, names.length);
  const refusal = impossible(house) ?? impossibleCustoms(customs) ?? lineUpRefusal(names, switches.maxPlayers);
  if (refusal) return refusal;
  const seat = computers.find((each) => each > names.length);
  if (seat !== undefined) return { code: 'no-such-seat', seat };
  const practice = command.practice === true || computers.length > 0;
  const handOver = handOverFrom(last);
  const debtors = carry && handOver && !practice ? handOver.debtors : [];
  const named = names.map((name) => ({ id: identify(name), name }));
  const unseated = debtors.filter((debtor) => named.every(({ id }) => id !== debtor.id));
  const players = named.map(({ id, name }, at) => {
    const debtor =
      debtors.find((each) => each.id === id) ?? unseated.find((each) => foldName(each.name) === foldName(name));
    const owes = stillOwed(debtor, customs);
    return { id, name, owes, ...(computers.includes(at + 1) && { computer: level }) };
  });
  return startGame({
    rules,
    house,
    switches,
    customs,
    players,
    starter: null,
    dangerMouse: null,
    ...(practice ? { practice, handOver } : depthOf(handOver)),
  });
}

/** The finalist who has left, while the finished game still shows him as its loser. */
export function absentLoser({ now }: Game): Key | null {
  return now.phase === 'over' && now.left ? now.loser : null;
}

export function rematch(game: Game, { rules, house = {}, customs = {} }: CommandOf<'rematch'>): Played | Refusal {
  if (game.now.phase !== 'over') return wrongPhase(game);
  const staying = { ...game, players: game.players.filter(({ key }) => key !== absentLoser(game)) };
  if (staying.players.length < MIN_PLAYERS) return { code: 'too-few-players' };
  const { length } = staying.players;
  const setup = setupOf(staying);
  const { deckels } = resolveSwitches(game.rules, game.house, length);
  const switches = rules ? resolveSwitches(rules, house, length) : { ...game.switches, deckels };
  const starter = switches.mugsAway ? findSeat(staying, game.now.loser) : null;
  if (!rules) return startGame({ ...setup, switches, starter });

  const players = setup.players.map((player) => ({ ...player, owes: stillOwed(player, customs) }));
  const refusal =
    impossible(house) ??
    impossibleCustoms(customs) ??
    lineUpRefusal(
      players.map(({ name }) => name),
      switches.maxPlayers,
    );
  return refusal ?? startGame({ ...setup, rules, house, customs, switches, players, starter });
}
