import { hasPassed, playersInRound, turnsOf } from './cup';
import { toHand } from './dice';
import { after, wrongPhase } from './game';
import { handOf, isAus } from './hand';
import { humFor } from './hum';
import { bankCovers, deckelsDue, isUpsetTriple, settle } from './payment';
import { isFinalist, isIn, seated } from './players';
import { isRefusal } from './refusal';
import type { CommandOf, Game, Played, Player, Refusal, Seat, Verdict } from './types';

type Result = CommandOf<'result'>;

function playerIn(game: Game, seat: Seat): Player | Refusal {
  const player = seated(game, seat);
  if (isRefusal(player)) return player;
  if (hasPassed(game, player)) return { code: 'not-playing', name: player.name, passed: true };
  return isIn(game, player) ? player : { code: 'not-playing', name: player.name };
}

/** The winner as named, or the only other player who is in. */
function winnerOf(game: Game, winner: Seat | undefined, loser: Player): Player | Refusal | undefined {
  if (winner !== undefined) return playerIn(game, winner);
  const others = playersInRound(game).filter((player) => player !== loser);
  return others.length === 1 ? others[0] : undefined;
}

function verdictFor(
  game: Game,
  seat: Seat,
  named: Seat | undefined,
  grounds: Pick<Verdict, 'rule' | 'best' | 'built' | 'due'>,
): Verdict | Refusal {
  const loser = playerIn(game, seat);
  if (isRefusal(loser)) return loser;
  const winner = winnerOf(game, named, loser);
  if (winner && isRefusal(winner)) return winner;
  return winner === loser ? { code: 'same-player' } : { ...grounds, receiver: loser.key, payer: winner?.key ?? null };
}

function settleWhole(game: Game, verdict: Verdict): Played | Refusal {
  const unpaid = verdict.payer === null && deckelsDue(game.switches, verdict) > (bankCovers(game) ?? Infinity);
  return unpaid ? { code: 'winner-needed' } : settle(game, verdict, []);
}

export function ruleOfResult({ dice, julieTriple }: Pick<Result, 'dice' | 'julieTriple'>): Verdict['rule'] {
  if (julieTriple) return 'julie-triple';
  return isAus(dice) ? 'aus' : 'lowest';
}

export function enterResult(game: Game, result: Result): Played | Refusal {
  if (turnsOf(game).length === 0) return wrongPhase(game);
  const hand = handOf(toHand(result.dice), result.built, game.switches);
  const { dice: best, ...built } = hand;
  const verdict = verdictFor(game, result.loser, result.winner, { rule: ruleOfResult(result), best, ...built });
  if (isRefusal(verdict)) return verdict;
  if (result.julieTriple && !isUpsetTriple(game.switches, hand)) {
    return { code: 'no-julie-triple', why: game.switches.julieTriple > 0 ? 'no-triple' : 'switched-off' };
  }
  const played = settleWhole(game, verdict);
  return isRefusal(played) ? played : after(humFor(game, best), played);
}

export function tookDeckels(game: Game, { seat, deckels, winner }: CommandOf<'took-deckels'>): Played | Refusal {
  if (game.now.phase === 'over') return wrongPhase(game);
  const verdict = verdictFor(game, seat, winner, { rule: 'deckels', best: null, due: deckels });
  return isRefusal(verdict) ? verdict : settleWhole(game, verdict);
}

/** The piles may be out of date, so even a player who is out by them can take a leg. */
export function mayTakeLeg(game: Game, player: Player): boolean {
  return game.now.phase !== 'over' && (game.stage !== 'final' || isFinalist(game, player));
}

export function tookLegOrGame(game: Game, { type, seat }: CommandOf<'took-leg' | 'lost-game'>): Played | Refusal {
  if (game.now.phase === 'over') return wrongPhase(game);
  const player = seated(game, seat);
  if (isRefusal(player)) return player;
  if (!mayTakeLeg(game, player)) return { code: 'not-playing', name: player.name };
  return settle(
    game,
    { rule: type === 'took-leg' ? 'leg' : 'game', best: null, receiver: player.key, payer: null },
    [],
  );
}
