import type { Seat } from '../../engine/command';
import { sum, toHand, type Face, type Faces } from '../../engine/dice';
import { MAX_THROWS } from '../../engine/switches';
import type { PlayerView } from '../../engine/view';
import { isBlank, keptPositions } from '../keys/draft';
import { withSlots, type GameScene } from '../keys/prompt';
import { diceWanted, isAskingAboutSixes, keptFaces, takesHand } from '../keys/turn';

export interface DrawnDie {
  readonly face: Face | null;
  readonly kept?: boolean;
}

/** What the middle of a player's row says. */
export interface SeatStatus {
  readonly dice: readonly DrawnDie[];
  /** The dice that are not drawn are under the cup. */
  readonly covered?: boolean;
  readonly label?: string;
  readonly note?: string;
  readonly mark?: 'best' | 'lowest';
}

const open = (faces: readonly (Face | null)[]): DrawnDie[] => faces.map((face) => ({ face }));
const setAside = (faces: Faces): DrawnDie[] => faces.map((face) => ({ face, kept: true }));

function inRollOff({ view, text }: GameScene, seat: Seat): SeatStatus {
  if (seat === view.toPlay) return { dice: open([null]), label: text.board.toRoll };
  const die = view.rollOff.find((each) => each.seat === seat)?.die;
  return { dice: die ? open([die]) : [] };
}

function inPlayOff({ view, text, draft }: GameScene, seat: Seat): SeatStatus | null {
  const tied = view.playOff?.tied.find((each) => each.seat === seat);
  const format = view.playOff?.format?.format;
  if (!tied || !format) return null;
  const note = text.board.playOff;
  if (seat === view.toPlay) return { dice: open(withSlots(draft.dice, 3)), label: text.board.toThrow, note };
  if (!tied.dice) return { dice: [], note };
  return {
    dice: open(tied.dice),
    label: format === 'generals' ? text.words.hand(tied.dice) : text.board.dots(sum(tied.dice)),
    note,
  };
}

/** The round just ended stays on show until the next one's first entry. */
function afterRound({ view, text }: GameScene, seat: Seat): SeatStatus {
  const { lastRound: round } = view;
  if (!round) return { dice: [] };
  const place = round.hands.findIndex((hand) => hand.seat === seat);
  const wonResult = round.hands.length === 0 && seat === round.payer && round.rule !== 'julie-triple';
  const dice = wonResult ? round.best : round.hands[place]?.dice;
  const shown = { dice: open(dice ?? []), label: dice && text.words.hand(dice) };
  if (seat === view.loser) return { ...shown, note: text.board.buys, mark: 'lowest' };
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
    const dice = [...setAside(kept), ...thrown.map((face, at) => ({ face, kept: keep.includes(at) }))];
    return {
      dice,
      label: words.hand(toHand([...kept, ...thrown])),
      note: asked ? board.toDecide : board.throwOf(throws, limit),
    };
  }
  const typing = open(withSlots(draft.dice, diceWanted(scene)));
  if (takesHand(scene)) {
    const usual = view.phase === 'opening' ? board.finalHand : board.upTo(limit);
    return { dice: typing, label, note: draft.throws ? board.took(draft.throws) : usual };
  }
  const note = view.phase === 'opening' || throws >= limit ? board.bonusThrow : board.throwOf(throws + 1, limit);
  return {
    dice: [...setAside([...kept, ...keptFaces(scene)]), ...typing],
    label,
    note: state === 'covered' ? board.covered : note,
  };
}

function inRound({ view, text }: GameScene, seat: Seat, { hand, turn }: PlayerView): SeatStatus {
  const starter = seat === view.starter ? text.board.starter : undefined;
  if (turn?.state === 'covered')
    return { dice: setAside(turn.kept), covered: true, label: text.board.covered, note: starter };
  if (!hand) return { dice: [] };
  const shown = { dice: open(hand), label: text.words.hand(hand) };
  if (seat === view.standings.best) return { ...shown, note: text.board.best, mark: 'best' };
  if (seat === view.standings.lowest) return { ...shown, note: text.board.lowest, mark: 'lowest' };
  return { ...shown, note: starter };
}

export function seatStatus(scene: GameScene, seat: Seat, player: PlayerView): SeatStatus {
  const { view, text, draft } = scene;
  const out = !player.playing && view.phase !== 'over';
  if (view.phase === 'roll-off') return inRollOff(scene, seat);
  if (view.settled && (seat !== view.toPlay || isBlank(draft))) {
    const status = afterRound(scene, seat);
    const bare = status.dice.length === 0;
    if (out)
      return bare ? { dice: [], label: text.board.out, note: text.board.safe } : { ...status, note: text.board.outNow };
    return bare && seat === view.toPlay
      ? { ...atTheCup(scene, player), ...(status.note && { note: status.note, mark: status.mark }) }
      : status;
  }
  if (out) return { dice: [], label: text.board.out, note: text.board.safe };
  if (seat === view.loser) return { dice: [], note: text.board.buys, mark: 'lowest' };
  return inPlayOff(scene, seat) ?? (seat === view.toPlay ? atTheCup(scene, player) : inRound(scene, seat, player));
}
