import { sum, toHand } from '../../engine/dice';
import { MAX_THROWS } from '../../engine/limits';
import type { Depth, Face, Faces, Seat } from '../../engine/types';
import type { PlayerView } from '../../engine/view';
import { capital } from '../../text/vocabulary';
import { isBlank, keptPositions } from '../keys/draft';
import { withSlots } from '../keys/prompt';
import { diceWanted, isAskingAboutSixes, keeping, takesHand } from '../keys/turn';
import type { GameScene } from '../link/scene';
import { setAside as staysOut } from '../../engine/keeping';
import { handShowing } from '../../engine/turn';

export interface DrawnDie {
  readonly face: Face | null;
  readonly kept?: boolean;
  readonly red?: boolean;
}

export interface SeatStatus {
  readonly dice: readonly DrawnDie[];
  /** The dice that are not drawn are under the cup. */
  readonly covered?: boolean;
  /** The hand is from the round before. */
  readonly past?: boolean;
  readonly label?: string;
  readonly note?: string;
  readonly mark?: 'best' | 'lowest';
}

const open = (faces: readonly (Face | null)[]): DrawnDie[] => faces.map((face) => ({ face }));
const setAside = (faces: Faces): DrawnDie[] => faces.map((face) => ({ face, kept: true }));

const withRed = (dice: readonly DrawnDie[], red: number | null): DrawnDie[] =>
  dice.map((die, at) => ({ ...die, red: at === red }));

function unlessReadingWaits({ device, text }: GameScene, label: string): string {
  return device?.waiting ? capital(text.dice.made.waiting) : label;
}

function inRollOff(scene: GameScene, seat: Seat): SeatStatus {
  const { view, text, draft } = scene;
  if (seat === view.toPlay)
    return { dice: open(withSlots(draft.dice, 1)), label: unlessReadingWaits(scene, text.board.toRoll) };
  const die = view.rollOff.find((each) => each.seat === seat)?.die;
  return { dice: die ? open([die]) : [] };
}

function inPlayOff(scene: GameScene, seat: Seat): SeatStatus | null {
  const { view, text, draft } = scene;
  const tied = view.playOff?.tied.find((each) => each.seat === seat);
  const format = view.playOff?.format?.format;
  if (!tied || !format) return null;
  const note = text.board.playOff;
  if (seat === view.toPlay)
    return { dice: open(withSlots(draft.dice, 3)), label: unlessReadingWaits(scene, text.board.toThrow), note };
  if (!tied.dice) return { dice: [], note };
  return {
    dice: open(tied.dice),
    label: format === 'generals' ? text.words.hand(tied.dice) : text.board.dots(sum(tied.dice)),
    note,
  };
}

/** The finished round stays visible until the next round's first entry. */
function afterRound({ view, text }: GameScene, seat: Seat): SeatStatus {
  const { lastRound: round } = view;
  if (!round) return { dice: [] };
  const place = round.hands.findIndex((hand) => hand.seat === seat);
  const wonResult =
    round.best !== null && round.hands.length === 0 && seat === round.payer && round.rule !== 'julie-triple';
  const dice = wonResult ? round.best : round.hands[place]?.dice;
  const decider = round.hands[place]?.playOff;
  const shown = {
    dice: open(decider ?? dice ?? []),
    label: decider
      ? text.board.playOff
      : dice && text.words.hand(dice, wonResult ? round.built : round.hands[place]?.built),
  };
  if (seat === round.receiver) {
    const note = round.takesLeg ? text.board.tookLeg : text.board.received(round.fromBank + round.fromPayer);
    return { ...shown, note, mark: 'lowest' };
  }
  return place === 0 || wonResult ? { ...shown, note: text.board.best, mark: 'best' } : shown;
}

function atTheCup(scene: GameScene, { turn }: PlayerView): SeatStatus {
  const { view, text, draft } = scene;
  const { board, words } = text;
  const { kept = [], thrown = [], throws = 0, state } = turn ?? {};
  const limit = view.limit ?? MAX_THROWS;
  const label = state === 'covered' ? board.toLift : state === 'turned' ? board.turned : board.toThrow;

  if (thrown.length > 0 && draft.dice.length === 0 && draft.throws === null) {
    const asked = isAskingAboutSixes(view);
    const keep = asked || takesHand(scene) ? [] : keptPositions(draft, thrown);
    const dice = withRed(
      [
        ...kept.map((face, at) => ({ face, kept: !keep.includes(thrown.length + at) })),
        ...thrown.map((face, at) => ({ face, kept: keep.includes(at) })),
      ],
      view.redDie,
    );
    return {
      dice,
      label: words.hand(toHand([...kept, ...thrown]), turn ? handShowing(turn, view.switches)?.built : undefined),
      note: asked ? board.toDecide : board.throwOf(throws, limit),
    };
  }
  const typing = open(withSlots(draft.dice, diceWanted(scene)));
  if (takesHand(scene)) {
    const usual = view.phase === 'opening' ? board.finalHand : board.upTo(limit);
    return { dice: typing, label, note: draft.throws ? board.took(draft.throws) : usual };
  }
  const { keep, back } = keeping(scene);
  const out = staysOut({ kept, thrown }, keep, back);
  const redIsThrown = view.redDie === kept.length && !keptPositions(draft, thrown).includes(0);
  const note = view.phase === 'opening' || throws >= limit ? board.bonusThrow : board.throwOf(throws + 1, limit);
  return {
    dice: withRed([...setAside(out), ...typing], redIsThrown ? out.length : view.redDie),
    label: unlessReadingWaits(scene, label),
    note: state === 'covered' ? board.covered : note,
  };
}

/** Until a player throws again, his seat recalls his last hand. */
function waiting({ view, text }: GameScene, seat: Seat): SeatStatus {
  const { dice, built } = view.lastRound?.hands.find((hand) => hand.seat === seat) ?? {};
  return dice
    ? { dice: open(dice), past: true, label: text.words.hand(dice, built), note: text.board.lastRound }
    : { dice: [] };
}

function inRound(scene: GameScene, seat: Seat, { hand, built, turn }: PlayerView): SeatStatus {
  const { view, text } = scene;
  const starter = seat === view.starter ? text.board.starter : undefined;
  if (turn?.state === 'covered')
    return { dice: setAside(turn.kept), covered: true, label: text.board.covered, note: starter };
  if (!hand) return waiting(scene, seat);
  const shown = { dice: open(hand), label: text.words.hand(hand, built) };
  if (seat === view.standings.best) return { ...shown, note: text.board.best, mark: 'best' };
  if (seat === view.standings.lowest) return { ...shown, note: text.board.lowest, mark: 'lowest' };
  return { ...shown, note: starter };
}

/** The piles are unknown, so only a final puts anyone out. */
function byLegs({ view, text: { board } }: GameScene, { legs }: PlayerView): SeatStatus {
  if (view.phase === 'over') return { dice: [] };
  if (view.stage !== 'final') return legs > 0 ? { dice: [], label: board.holdsLeg } : { dice: [] };
  return legs > 0 ? { dice: [], label: board.inFinal } : { dice: [], label: board.out, note: board.safe };
}

function byRounds(scene: GameScene, seat: Seat, last: SeatStatus): SeatStatus {
  const starts = seat === scene.view.starter && seat === scene.view.toPlay;
  return { ...last, dice: [], label: starts ? scene.text.board.startsNext : last.label };
}

export function seatStatus(scene: GameScene, seat: Seat, player: PlayerView, depth: Depth): SeatStatus {
  const { view, text, draft } = scene;
  if (view.phase === 'roll-off') return depth === 'dice' ? inRollOff(scene, seat) : { dice: [] };
  const atCup = seat === view.toPlay;
  const last: SeatStatus = view.settled && (!atCup || isBlank(draft)) ? afterRound(scene, seat) : { dice: [] };
  const showsHand = last.dice.length > 0;

  if (seat === view.loser)
    return {
      ...last,
      note: view.practice ? text.practice.lost : text.board[view.bought ? 'bought' : 'buys'],
      mark: 'lowest',
    };
  if (depth === 'legs') return byLegs(scene, player);
  if (view.phase === 'over') return last;
  if (player.passed) return { dice: [], label: text.board.passed };
  if (!player.playing)
    return showsHand
      ? { ...last, note: text.board.outNow }
      : { dice: [], label: text.board.out, note: text.board.safe };
  if (depth === 'rounds') return byRounds(scene, seat, last);
  if (showsHand) return last;
  const now = inPlayOff(scene, seat) ?? (atCup ? atTheCup(scene, player) : inRound(scene, seat, player));
  return last.note ? { ...now, note: last.note, mark: last.mark } : now;
}
