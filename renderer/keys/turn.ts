import { builtMatters } from '../../engine/built';
import { facesAt, isThree } from '../../engine/dice';
import { backAt, keepRefusal } from '../../engine/keeping';
import { MAX_THROWS } from '../../engine/limits';
import { range } from '../../engine/list';
import type { Command, Dice, Faces } from '../../engine/types';
import { diceAtCup, playerAtCup } from '../../engine/view-at-cup';
import type { GameScene } from '../link/scene';
import { askBuilt, dieChoices, rollChoice } from './choices';
import { hintChoice } from './computer';
import { keptPositions } from './draft';
import { withSlots, type Action, type Choice, type Prompt } from './prompt';

/** Keys 7 to 9 set how many throws a hand took or, with dice showing, which dice are kept. */
const TOP_ROW = 7;

function thrownOf({ view }: GameScene): Faces {
  return diceAtCup(view).thrown;
}

/** Whether the digits are a final hand, rather than a single throw. */
export function takesHand({ view, mode, draft }: GameScene): boolean {
  return mode === 'hands' || (mode === 'throws' && (draft.throws !== null || view.phase === 'play-off'));
}

function keptFaces(scene: GameScene): Faces {
  const thrown = thrownOf(scene);
  return facesAt(keptPositions(scene.draft, thrown), thrown);
}

/** What the next throw or cover sets aside, and what it takes back. */
export function keeping(scene: GameScene): { keep: Faces; back?: Faces } {
  const back = backAt(scene.draft.keep ?? [], diceAtCup(scene.view));
  return { keep: keptFaces(scene), ...(back.length > 0 && { back }) };
}

export function diceWanted(scene: GameScene): number {
  const { keep, back = [] } = keeping(scene);
  return takesHand(scene) ? 3 : (scene.view.legal.throw?.dice ?? 3) - keep.length + back.length;
}

function sendHand(scene: GameScene, dice: Dice): Action {
  const { view, draft } = scene;
  const hand = { type: 'hand', dice, throws: draft.throws ?? undefined } as const;
  const throws = view.phase === 'opening' ? playerAtCup(view)?.turn?.throws : (draft.throws ?? view.legal.hand?.limit);
  return builtMatters(view, dice, throws ?? MAX_THROWS)
    ? askBuilt(scene, dice, { send: { ...hand, built: true } }, { send: hand })
    : { send: hand };
}

function typeDice(scene: GameScene, dice: Faces): Action {
  const { draft } = scene;
  if (dice.length < diceWanted(scene)) return { draft: { ...draft, dice } };
  return takesHand(scene) && isThree(dice)
    ? sendHand(scene, dice)
    : { send: { type: 'throw', dice, ...keeping(scene) } };
}

/** A key for each die just thrown and then, under `retake`, for each that was set aside. */
function keepChoices(scene: GameScene): Choice[] {
  const { view, text, draft } = scene;
  const turn = diceAtCup(view);
  const { thrown } = turn;
  const marked = keptPositions(draft, thrown);
  return [...thrown, ...(view.legal.throw?.back ?? [])].map((face, at) => {
    const keep = marked.includes(at) ? marked.filter((each) => each !== at) : [...marked, at];
    const refusal = view.legal.throw
      ? keepRefusal(turn, view.switches, facesAt(keep, thrown), backAt(keep, turn))
      : ({ code: 'no-throw-left' } as const);
    return {
      key: String(TOP_ROW + at),
      label: text.keys.keepDie(face, marked.includes(at) === at < thrown.length),
      group: marked.length > 0 || view.legal.throw?.back ? text.keys.keepOrThrow : text.keys.keep,
      hidden: refusal !== null,
      action: refusal ? { refuse: text.failure(refusal) } : { draft: { ...draft, keep } },
    };
  });
}

function throwsChoices(scene: GameScene): Choice[] {
  const { view, text, draft } = scene;
  return range(1, MAX_THROWS).map((throws) => ({
    key: String(TOP_ROW + throws - 1),
    label: text.keys.took(throws),
    group: text.keys.throws,
    hidden: scene.mode !== 'hands' || throws > (view.legal.hand?.limit ?? 0),
    action: { draft: { ...draft, throws } },
  }));
}

function coverCommand(scene: GameScene): Command {
  if (thrownOf(scene).length > 0) return { type: 'cover', ...keeping(scene) };
  const limit = scene.view.legal.cover?.limit ?? undefined;
  return { type: 'cover', throws: scene.draft.throws ?? (takesHand(scene) ? limit : undefined) };
}

export function skipChoice({ view, text }: GameScene): Choice {
  const playOff = view.legal['play-off'];
  const action: Action = { send: { type: 'play-off', format: 'skip' }, guarded: playOff?.endsGame };
  return { key: 'Enter', label: text.keys.skip, action, hidden: !playOff?.formats.includes('skip') };
}

/** Covers the cup or skips the play-off. A bare Enter never does this, except in the menu. */
export function unseenChoice(scene: GameScene, key: string): Choice[] {
  const { view, text } = scene;
  if (view.legal['play-off']?.formats.includes('skip')) return [{ ...skipChoice(scene), key }];
  return view.legal.cover ? [{ key, label: text.keys.cover, action: { send: coverCommand(scene) } }] : [];
}

/** Enter stands if dice are showing, and otherwise changes nothing. */
function enterChoice(scene: GameScene): Choice[] {
  const { view, text, draft } = scene;
  const { stand, cover } = view.legal;
  const unoffered = (action: Action): Choice[] => [{ key: 'Enter', label: '', hidden: true, action }];
  if (draft.dice.length > 0) return unoffered({ refuse: text.keys.moreDice(diceWanted(scene) - draft.dice.length) });
  if (view.phase === 'play-off') return [];
  if (thrownOf(scene).length === 0) return cover ? unoffered({ hint: text.keys.howToCover }) : [];
  const action: Action = { send: { type: 'stand' }, guarded: stand?.endsGame };
  const main = scene.mode !== 'screen' || !view.legal.throw;
  return [{ key: 'Enter', label: text.keys.stand, action, hidden: !stand, main }];
}

function turnChoice({ view, text }: GameScene): Choice {
  return { key: '+', label: text.keys.turn, action: { send: { type: 'turn' } }, hidden: !view.legal.turn };
}

function topRow(scene: GameScene): Choice[] {
  if (scene.draft.dice.length > 0) return [];
  if (!takesHand(scene) && thrownOf(scene).length > 0) return keepChoices(scene);
  return scene.mode === 'screen' ? [] : throwsChoices(scene);
}

/** True if the player has no throw left but may still turn sixes. */
export function isAskingAboutSixes({ legal }: GameScene['view']): boolean {
  return Boolean(legal.turn && !legal.throw);
}

export function turnPrompt(scene: GameScene): Prompt {
  const { view, text, draft } = scene;
  const { name = '', turn } = playerAtCup(view) ?? {};
  if (isAskingAboutSixes(view)) {
    return {
      title: text.keys.askTurn(name),
      detail: turn?.state === 'stood' ? text.keys.lateTurn : text.keys.bonusThrow,
      dice: [...(turn?.kept ?? []), ...thrownOf(scene)],
      choices: [turnChoice(scene), ...enterChoice(scene), ...hintChoice(scene, '.')],
      question: true,
    };
  }
  const wanted = diceWanted(scene);
  const throwTitle = turn?.state === 'covered' ? text.keys.liftCup : text.keys.nextThrow;
  return {
    title: takesHand(scene) ? text.keys.finalHand(name) : throwTitle(name, wanted),
    dice: withSlots(draft.dice, wanted),
    choices: [
      ...(scene.mode === 'screen'
        ? [rollChoice(scene, keeping(scene))]
        : dieChoices(scene, (face) => typeDice(scene, [...draft.dice, face]), text.keys.modes[scene.mode])),
      ...topRow(scene),
      ...enterChoice(scene),
      ...unseenChoice(scene, '0 Enter').map((choice) => ({
        ...choice,
        hidden: draft.dice.length > 0 || (view.phase === 'round' && thrownOf(scene).length > 0),
      })),
      turnChoice(scene),
      ...hintChoice(scene, '.'),
    ],
  };
}
