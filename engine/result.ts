import { turnsOf } from './cup';
import { toHand } from './dice';
import { after, wrongPhase } from './game';
import { isAus } from './hand';
import { humFor } from './hum';
import { bankCovers, deckelsDue, isUpsetTriple, settle } from './payment';
import { isIn, playersIn, seated } from './players';
import { isRefusal } from './refusal';
import type { CommandOf, Game, Played, Player, Refusal, Seat, Verdict } from './types';

type Result = CommandOf<'result'>;

function playerIn(game: Game, seat: Seat): Player | Refusal {
  const player = seated(game, seat);
  return isRefusal(player) || isIn(game, player) ? player : { code: 'not-playing', name: player.name };
}

/** The winner as named, or the only other player who is in. */
function winnerOf(game: Game, { winner }: Result, loser: Player): Player | Refusal | undefined {
  if (winner !== undefined) return playerIn(game, winner);
  const others = playersIn(game).filter((player) => player !== loser);
  return others.length === 1 ? others[0] : undefined;
}

export function ruleOfResult({ dice, julieTriple }: Pick<Result, 'dice' | 'julieTriple'>): Verdict['rule'] {
  if (julieTriple) return 'julie-triple';
  return isAus(dice) ? 'aus' : 'lowest';
}

export function enterResult(game: Game, result: Result): Played | Refusal {
  if (turnsOf(game).length === 0) return wrongPhase(game);
  const loser = playerIn(game, result.loser);
  if (isRefusal(loser)) return loser;
  const winner = winnerOf(game, result, loser);
  if (winner && isRefusal(winner)) return winner;
  if (winner === loser) return { code: 'same-player' };
  if (result.julieTriple && !isUpsetTriple(game.switches, result.dice)) {
    return { code: 'no-julie-triple', why: game.switches.julieTriple > 0 ? 'no-triple' : 'switched-off' };
  }

  const best = toHand(result.dice);
  const verdict: Verdict = { rule: ruleOfResult(result), best, receiver: loser.key, payer: winner?.key ?? null };
  if (!winner && deckelsDue(game.switches, verdict) > (bankCovers(game) ?? Infinity)) return { code: 'winner-needed' };
  return after(humFor(game, best), settle(game, verdict, []));
}
