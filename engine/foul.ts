import { hasPassed, isBetweenRounds, startRound, turnsOf } from './cup';
import { after, withoutEvents, wrongPhase } from './game';
import { takeLeg } from './leg';
import { itemAt, startingAt } from './list';
import { bank, isFinalist, largestPile, playerOf, seated, seatOf, withPlayer } from './players';
import { isRefusal } from './refusal';
import type { Game, Key, Played, Refusal, Seat } from './types';

function payFoul(game: Game, key: Key): Played {
  const seat = seatOf(game, key);
  const payer = bank(game) > 0 ? null : largestPile(startingAt(game.players, seat - 1).slice(1));
  const deckels = Math.min(game.switches.foulDeckels, payer?.deckels ?? bank(game));
  const pile = playerOf(game, key).deckels + deckels;
  const taken = withPlayer(payer ? withPlayer(game, payer.key, { deckels: payer.deckels - deckels }) : game, key, {
    deckels: pile,
  });
  const paid = { ...taken, foulsPaid: [...(game.foulsPaid ?? []), { key, deckels }] };
  const next =
    pile === game.switches.deckels ? takeLeg(paid, key) : withoutEvents(startRound(paid, itemAt(turnsOf(game), 0).key));
  return after([{ type: 'foul', seat, deckels }], next);
}

/** Pays the fouls that wait, in a round that has not begun. Taking a leg cancels the rest. */
export function payFouls(game: Game): Played {
  const [first, ...fouls] = game.fouls ?? [];
  if (first === undefined) return withoutEvents(game);
  const paid = payFoul({ ...game, fouls }, first);
  return after(paid.events, payFouls(paid.game));
}

export function bookFoul(game: Game, seat: Seat): Played | Refusal {
  if (game.switches.foulDeckels === 0) return { code: 'no-fouls' };
  if (turnsOf(game).length === 0) return wrongPhase(game);
  const player = seated(game, seat);
  if (isRefusal(player)) return player;
  if (game.stage === 'final' && !isFinalist(game, player)) return { code: 'not-playing', name: player.name };
  const booked = { ...game, fouls: [...(game.fouls ?? []), player.key] };
  const untouched = isBetweenRounds(game) && !game.players.some((each) => hasPassed(game, each));
  return untouched ? payFouls(booked) : withoutEvents(booked);
}

/** Cancels the waiting fouls of whoever is no longer at the table, or no longer in the final. */
export function withoutVoidFouls(game: Game): Game {
  const stands = (key: Key): boolean =>
    game.players.some((each) => each.key === key && (game.stage !== 'final' || isFinalist(game, each)));
  return game.fouls ? { ...game, fouls: game.fouls.filter(stands) } : game;
}
