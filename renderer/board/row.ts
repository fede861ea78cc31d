import type { TonightRow } from '../../engine/records/tonight';
import type { Depth, Seat } from '../../engine/types';
import type { GameView, PlayerView } from '../../engine/view';
import { numberKey } from '../keys/choices';
import { withoutStandIns } from '../keys/stand-ins';
import type { GameScene } from '../link/scene';
import { badgesOf, type Badge } from './badges';
import { seatStatus, type SeatStatus } from './seat';
import { knowsTurn } from './depth';

export interface Tally extends Pick<TonightRow, 'games' | 'losses'> {
  readonly beer: number;
  readonly gin: number;
}

/** What a round cost one player: a number of deckels, a leg, or nothing. */
export type Cost = number | 'leg' | null;

/** All that one seat draws, as plain data. */
export interface Row extends Pick<PlayerView, 'name' | 'deckels' | 'legs'> {
  readonly number: string;
  readonly current: boolean;
  readonly out: boolean;
  readonly inDanger: boolean;
  /** False for a game that was entered only by its loser. */
  readonly legsKnown: boolean;
  readonly status: SeatStatus;
  readonly badges: readonly Badge[];
  /** The last few rounds, oldest first. */
  readonly recent: readonly Cost[];
  readonly tally: Tally | null;
}

function costsOf({ recent }: GameView, seat: Seat): Cost[] {
  return recent.map(({ receiver, deckels, takesLeg }) => {
    if (receiver !== seat) return null;
    return takesLeg ? 'leg' : deckels;
  });
}

function tallyOf(player: PlayerView, tonight: readonly TonightRow[]): Tally | null {
  // Every "Player 2" of the night shares one row, which would show another party's losses.
  if (withoutStandIns([player]).length === 0) return null;
  const { id, name } = player;
  // Someone who was merged into another regular has that one's id in the records.
  const row = tonight.find((each) => each.id === id) ?? tonight.find((each) => each.name === name);
  if (!row || row.games + row.beer.owed + row.gin.owed === 0) return null;
  return { games: row.games, losses: row.losses, beer: row.beer.owed, gin: row.gin.owed };
}

export function rowsOf(scene: GameScene, depth: Depth, danger: readonly Seat[], tonight: readonly TonightRow[]): Row[] {
  const { view } = scene;
  return view.players.map((player, at) => {
    const seat = at + 1;
    const { name, deckels, legs, playing, passed } = player;
    const out = depth === 'legs' ? view.stage === 'final' && legs === 0 : !playing || passed === true;
    return {
      name,
      deckels,
      legs,
      number: numberKey(seat, view.players.length),
      current: knowsTurn(view, depth) && seat === view.toPlay,
      out: out && view.phase !== 'over',
      inDanger: danger.includes(seat),
      legsKnown: view.lastRound?.rule !== 'game',
      status: seatStatus(scene, seat, player, depth),
      badges: badgesOf(view, seat, player, depth),
      recent: costsOf(view, seat),
      tally: tallyOf(player, tonight),
    };
  });
}
