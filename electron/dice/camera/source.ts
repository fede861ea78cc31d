import { facesThrown } from '../../../engine/command';
import type { Command } from '../../../engine/types';
import type { TableView } from '../../../engine/view';
import { playerAtCup } from '../../../engine/view-at-cup';
import type { CameraNews, CameraTurn, SeenDie, Sight } from '../../../protocol/camera';
import { CLEARED_SECONDS } from '../../../protocol/limits';
import type { DiceReceiver, DiceSource } from '../source';
import { changeBetween, layThere } from './change';
import { Lease } from './lease';

/** What a camera needs of its table, beyond what serial dice do. */
export interface CameraReceiver extends DiceReceiver {
  view(): TableView;
  /** Whether a move may be entered now without anyone being asked. */
  scoresByItself(): boolean;
  enter(move: 'stand' | 'turn'): void;
  dropRemark(): void;
}

function isClearView({ covered, flaw }: Sight): boolean {
  return !covered && flaw !== 'dark';
}

/** Turns what one page sees through the camera into readings. */
export class CameraSource implements DiceSource {
  readonly ended = Promise.resolve();
  /** Null while something moves. */
  sight: Sight | null = null;

  readonly #lease = new Lease(() => this.#losePage());
  /** The dice at the last clear view. Null until the first, since those were not seen to be thrown. */
  #lying: readonly SeenDie[] | null = null;
  /** Where the last throw fell. A cup may hide it for a while, and it is then no new throw. */
  #lastThrow: readonly SeenDie[] = [];
  /** Since the last clear view, dice have been entered that the camera may yet see. */
  #entered = false;
  /** A reading has been offered, and the table hasn't moved since. */
  #offered = false;
  /** The turn's last throw lay in the tray, so clearing the tray means something. */
  #mayStand = false;
  #standing?: NodeJS.Timeout;

  constructor(
    private readonly label: string,
    private readonly receiver: CameraReceiver,
  ) {}

  /** Only the page that reads the camera is listened to. */
  hear(page: object, news: CameraNews): CameraTurn {
    const turn = this.#lease.claim(page, news);
    if (turn === 'yours' && news.kind !== 'alive') this.#take(news);
    return turn;
  }

  #take(news: CameraNews): void {
    this.#cancelStand();
    this.sight = news.kind === 'rest' ? news.sight : null;
    if (news.kind === 'rest') this.#atRest(news.sight);
    if (news.kind === 'fault') this.receiver.connected({ code: news.code, path: this.label, detail: news.detail });
    if (news.kind === 'opened') {
      this.#lying = null;
      this.receiver.connected(null);
    }
  }

  stop(): void {
    this.#lease.stop();
    this.#cancelStand();
  }

  dropGathered(): void {
    this.#cancelStand();
  }

  tableMoved(entered?: Command): void {
    this.#entered ||= entered?.type === 'hand' || facesThrown(entered) !== null;
    this.#mayStand = entered?.type === 'throw' && (this.#offered || Boolean(this.#lying?.length));
    this.#offered = false;
    this.#cancelStand();
    this.#standIfCleared();
  }

  #losePage(): void {
    this.sight = null;
    this.#cancelStand();
    this.receiver.connected({ code: 'no-page', path: this.label, detail: '' });
  }

  #atRest(sight: Sight): void {
    if (!isClearView(sight)) return;
    const { dice } = sight;
    const [before, first, view] = [this.#lying, this.#entered, this.receiver.view()];
    [this.#lying, this.#entered] = [dice, false];
    if (!before) this.#lastThrow = dice;
    if (!before || view.phase === 'idle' || view.phase === 'over') return;
    if (dice.length < before.length) this.receiver.repeating?.();
    this.#standIfCleared();
    if (dice.every((die) => layThere(die, [...before, ...this.#lastThrow]))) return;

    const change = changeBetween(before, dice, view, this.receiver.wanted());
    if (change.kind === 'incomplete') this.receiver.remark({ kind: 'miscounted', dice: change.dice });
    if (change.kind === 'turned' && view.legal.turn) {
      if (!sight.doubtful && this.receiver.scoresByItself()) this.receiver.enter('turn');
      else this.receiver.remark({ kind: 'turned' });
    }
    if (change.kind !== 'thrown') return;
    [this.#lastThrow, this.#offered] = [dice, true];
    const doubt = change.doubt ?? (sight.doubtful || sight.flaw ? 'unsure' : undefined);
    this.receiver.thrown(change.dice, { source: 'camera', still: change.still, doubt, first });
  }

  /** The tray is also empty while a player shakes all three dice again, so he is given time to throw them. */
  #standIfCleared(): void {
    const { sight } = this;
    if (!this.#mayStand || !sight || !isClearView(sight) || sight.doubtful || sight.dice.length > 0) return;
    const view = this.receiver.view();
    const player = playerAtCup(view);
    if (!view.legal.stand || player?.turn?.state !== 'showing' || !this.receiver.scoresByItself()) return;
    this.receiver.remark({ kind: 'cleared', name: player.name });
    this.#standing = setTimeout(() => {
      this.#cancelStand();
      if (this.receiver.scoresByItself()) this.receiver.enter('stand');
    }, CLEARED_SECONDS * 1000).unref();
  }

  #cancelStand(): void {
    if (this.#standing) this.receiver.dropRemark();
    clearTimeout(this.#standing);
    this.#standing = undefined;
  }
}
