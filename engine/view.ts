import { changeView, type ChangeView } from './change';
import { atTheCup, awaitsComputer, hasPassed, isBetweenRounds, limitOf, turnsOf } from './cup';
import { entryView } from './entry';
import { loserOf } from './leg';
import { legalMoves, type Legal } from './legal';
import { bank, findSeat, isIn, seatOf } from './players';
import { redDieAt } from './red-die';
import {
  lastRoundView,
  playOffView,
  standingsView,
  type LastRoundView,
  type PlayOffView,
  type StandingsView,
} from './round-view';
import { RULESETS } from './rulesets';
import type { Timeline } from './timeline';
import { finalHand, handShowing } from './turn';
import type { Dice, Entry, EntryView, Face, Game, PhaseName, Player, RecentRound, Seat, Turn } from './types';

export interface PlayerView extends Omit<Player, 'key'> {
  readonly playing: boolean;
  /** Present for a player who is in, but misses this round. */
  readonly passed?: true;
  readonly hand: Dice | null;
  /** Present where `hand` was built, and the rules hold that against it. */
  readonly built?: true;
  readonly turn: Omit<Turn, 'key'> | null;
}

interface TimelineView {
  readonly rev: number;
  readonly legal: Legal;
  /** What `undo` would take back, and what `redo` would restore. */
  readonly undo: EntryView | null;
  readonly redo: EntryView | null;
}

export interface IdleView extends TimelineView {
  readonly phase: 'idle';
  readonly toPlay: null;
  readonly players: readonly never[];
}

export interface GameView
  extends TimelineView, Pick<Game, 'rules' | 'house' | 'switches' | 'customs' | 'stage' | 'depth' | 'practice'> {
  readonly phase: PhaseName;
  readonly bank: number;
  readonly toPlay: Seat | null;
  /** Present while the next move is the computer's. */
  readonly computersMove?: true;
  readonly limit: number | null;
  /** Under `foulDeckels`: the seats whose fouls wait for this round's payment, and what was paid before it began. */
  readonly fouls?: {
    readonly waiting: readonly Seat[];
    readonly paid: readonly { readonly seat: Seat; readonly deckels: number }[];
  };
  readonly loser: Seat | null;
  /** Whether the game has a loser who has since given up his seat. */
  readonly loserLeft: boolean;
  /** The loser's name, whether or not he still has a seat. */
  readonly loserName: string | null;
  /** Whether the loser is back from the bar. */
  readonly bought: boolean;
  readonly players: readonly PlayerView[];
  /** The number of the round in progress; once the game is over, of its last. */
  readonly round: number;
  readonly starter: Seat | null;
  readonly dangerMouse: Seat | null;
  /** The red die's index among the kept, then the thrown, dice of the player at the cup; null if there is none. */
  readonly redDie: number | null;
  readonly rollOff: readonly { readonly seat: Seat; readonly die: Face | null }[];
  /** The die on which those in `rollOff` tied; null in its first pass. */
  readonly tiedOn: number | null;
  readonly standings: StandingsView;
  readonly playOff: PlayOffView | null;
  readonly lastRound: LastRoundView | null;
  /** The last few rounds, oldest first. `receiver` is null for someone who has left. */
  readonly recent: readonly (Omit<RecentRound, 'receiver'> & { readonly receiver: Seat | null })[];
  /** Whether nothing has been thrown since `lastRound`. */
  readonly settled: boolean;
  /** Whether this round's entries were wiped, and its first throw is awaited again. */
  readonly restarted: boolean;
  readonly change: ChangeView | null;
}

/** Everything a screen or a script knows about a table. Its size does not grow with the game. */
export type TableView = IdleView | GameView;

function playerView(game: Game, player: Player): PlayerView {
  const { key, ...own } = player;
  const turn = turnsOf(game).find((each) => each.key === key);
  if (!turn)
    return {
      ...own,
      playing: isIn(game, player),
      hand: null,
      turn: null,
      ...(hasPassed(game, player) && { passed: true }),
    };
  const { key: _, ...shown } = turn;
  const hand = finalHand(turn);
  const built = hand && handShowing(turn, game.switches)?.built;
  return { ...own, playing: true, hand, ...(built && { built }), turn: shown };
}

function foulsView(game: Game): GameView['fouls'] {
  const paid = (game.foulsPaid ?? []).flatMap(({ key, deckels }) => {
    const seat = findSeat(game, key);
    return seat && !game.begun ? { seat, deckels } : [];
  });
  return { waiting: (game.fouls ?? []).map((key) => seatOf(game, key)), paid };
}

function rollOffView(game: Game): GameView['rollOff'] {
  if (game.now.phase !== 'roll-off') return [];
  const { contenders, rolled } = game.now;
  return contenders.map((key, at) => ({ seat: seatOf(game, key), die: rolled[at] ?? null }));
}

function loserName(latest: Entry): string | null {
  const loser = loserOf(latest.game);
  for (let entry: Entry | null = latest; entry && loser !== null; entry = entry.earlier) {
    const seated = entry.game.players.find(({ key }) => key === loser);
    if (seated) return seated.name;
  }
  return null;
}

function gameView(latest: Entry): Omit<GameView, keyof TimelineView> {
  const { game } = latest;
  const { rules, house, switches, customs, stage, now } = game;
  const over = now.phase === 'over';
  const loser = findSeat(game, loserOf(game));
  return {
    rules,
    phase: now.phase,
    stage,
    bank: bank(game),
    toPlay: findSeat(game, atTheCup(game)),
    ...(awaitsComputer(game) && { computersMove: true }),
    limit: limitOf(game),
    ...(game.switches.foulDeckels > 0 && { fouls: foulsView(game) }),
    loser,
    loserLeft: loser === null && loserOf(game) !== null,
    loserName: loserName(latest),
    players: game.players.map((player) => playerView(game, player)),
    bought: over && now.bought,
    house,
    switches,
    customs,
    round: game.roundsPlayed + (over ? 0 : 1),
    starter: findSeat(game, turnsOf(game)[0]?.key ?? null),
    dangerMouse: findSeat(game, game.dangerMouse),
    redDie: RULESETS[rules].lore.redDie ? redDieAt(latest) : null,
    rollOff: rollOffView(game),
    tiedOn: now.phase === 'roll-off' ? (now.tiedOn ?? null) : null,
    standings: standingsView(game),
    playOff: playOffView(game),
    lastRound: lastRoundView(game),
    recent: game.recent.map((round) => ({ ...round, receiver: findSeat(game, round.receiver) })),
    depth: game.depth,
    ...(game.practice && { practice: true }),
    settled: game.lastRound !== null && !game.begun,
    restarted: Boolean(game.begun) && isBetweenRounds(game),
    change: changeView(latest),
  };
}

export function viewOf({ rev, latest, undone }: Timeline): TableView {
  const history: Omit<TimelineView, 'rev'> = {
    legal: { ...legalMoves(latest?.game ?? null), ...(latest && { undo: true }), ...(undone && { redo: true }) },
    undo: latest && entryView(latest),
    redo: undone && entryView(undone.entry),
  };
  if (!latest) return { rev, phase: 'idle', toPlay: null, players: [], ...history };
  return { rev, ...gameView(latest), ...history };
}
