import { count } from '../../engine/dice';
import { range } from '../../engine/list';
import type { Seat } from '../../engine/types';
import { diceAtCup } from '../../engine/view-at-cup';
import { nameAt } from '../../text/payment';
import { heatOf, type GameScene } from '../link/scene';
import { catchUpChoice } from './catch-up';
import { confirm, seatChoices } from './choices';
import { floorChoice } from './forfeits';
import type { Action, Choice, Prompt } from './prompt';

const MOST_IN_ONE_KEY = 9;

/** Asks for the payer only if deckels would be taken from his pile. */
function pay({ view, text }: GameScene, seat: Seat, deckels: number): Action {
  const { seats = [], winnerAbove = null } = view.legal['took-deckels'] ?? {};
  const send = { type: 'took-deckels', seat, deckels } as const;
  if (winnerAbove === null || deckels <= winnerAbove || !seats.includes(seat)) return { send };
  const others = seats.filter((each) => each !== seat);
  const choices = seatChoices(view, (winner) => ({ send: { ...send, winner } }), others);
  return { open: () => ({ title: text.keys.whoPays, choices, question: true }) };
}

/** Two digits, for the few house rules under which a hand is worth more than nine. */
function manyPrompt(scene: GameScene, seat: Seat, title: string, tens?: number): Prompt {
  const typed = (digit: number): Action =>
    tens === undefined ? { open: () => manyPrompt(scene, seat, title, digit) } : pay(scene, seat, 10 * tens + digit);
  const digits = range(tens === undefined ? 1 : 0, 9);
  const choices = digits.map((digit) => ({ key: String(digit), label: '', digit: true, action: typed(digit) }));
  return { title, detail: scene.text.keys.twoDigits(tens), choices, expires: true, keepsOpen: true };
}

/** Their keys are far apart on the pad, and neither digits nor Enter. They also begin entries, so a late one asks. */
export function legChoices(scene: GameScene, seat: Seat): Choice[] {
  const { view, text } = scene;
  const hidden = heatOf(scene) !== undefined || !view.legal['took-leg']?.seats.includes(seat);
  const isFinal = view.stage === 'final';
  const choice = (key: string, label: string, type: 'took-leg' | 'lost-game'): Choice => {
    const send = { type, seat };
    const late = confirm(nameAt(view, seat) ?? '', text.keys.afterPause, label, { send, guarded: true });
    return { key, label, action: { send }, late, hidden };
  };
  return [
    choice('+', text.keys.tookLeg(isFinal), 'took-leg'),
    { ...choice('/', text.keys.lostGame, 'lost-game'), hidden: hidden || isFinal },
  ];
}

function howManyPrompt(scene: GameScene, seat: Seat): Prompt {
  const { view, text } = scene;
  const hidden = !view.legal['took-deckels']?.seats.includes(seat);
  const title = (hidden ? text.keys.tookWhileOut : text.keys.tookWhat)(nameAt(view, seat) ?? '');
  const most = Math.max(6, view.switches.julieTriple, ...view.switches.specials.map(({ deckels }) => deckels));
  const numbers = range(1, MOST_IN_ONE_KEY).map((deckels) => ({
    key: String(deckels),
    label: '',
    action: pay(scene, seat, deckels),
    hidden: hidden || deckels > most,
  }));
  const more: Choice = {
    key: '0',
    label: text.keys.tenOrMore,
    action: { open: () => manyPrompt(scene, seat, title) },
    hidden: hidden || most <= MOST_IN_ONE_KEY,
  };
  return { title, choices: [...numbers, more, ...legChoices(scene, seat)], expires: true, keepsOpen: true };
}

/** Each player, to pick who took deckels, the leg or the game. */
export function takerChoices(scene: GameScene): Choice[] {
  const { view } = scene;
  const { seats } = view.legal[heatOf(scene) ? 'took-deckels' : 'took-leg'] ?? {};
  return seatChoices(view, (seat) => ({ open: () => howManyPrompt(scene, seat) }), seats);
}

export function takerPrompt(scene: GameScene): Prompt {
  return { title: scene.text.keys.whoTook, choices: takerChoices(scene), expires: true, keepsOpen: true };
}

export function passChoice({ view, text }: GameScene, key: string): Choice {
  const label = text.keys.passes(nameAt(view, view.toPlay) ?? '');
  return { key, label, action: { send: { type: 'pass' } }, hidden: !view.legal.pass || view.depth === 'legs' };
}

/** Enters only what was seen from the bar. */
function tookPrompt(scene: GameScene): Prompt {
  // A doubled `+` changes nothing.
  const again: Choice = { key: '+', label: '', action: { draft: scene.draft }, hidden: true };
  const choices = [...takerChoices(scene), passChoice(scene, 'Enter'), catchUpChoice(scene, '/'), again];
  return { ...takerPrompt(scene), choices };
}

export function tookChoice(scene: GameScene): Choice {
  const { view, text } = scene;
  const byLegs = view.depth === 'legs';
  // A doubled `+` that answered something else must not make a seat of the next digit. Only legs come back to back.
  const action: Action = { open: () => tookPrompt(scene), guarded: !byLegs };
  return { key: '+', label: text.keys.whoTookIt, action, main: byLegs };
}

/** With sixes showing `+` turns them, and straight after cocked dice it books the gin. */
export function plusIsTaken(scene: GameScene): boolean {
  return scene.view.legal.turn === true || floorChoice(scene).length > 0 || count(diceAtCup(scene.view).thrown, 6) > 1;
}
