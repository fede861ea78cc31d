import { itemAt } from '../../engine/list';
import type { Seat } from '../../engine/types';
import type { GameView, TableView } from '../../engine/view';
import { nameAt } from '../../text/payment';
import type { Scene } from '../link/scene';
import { seatChoices } from './choices';
import { ask, type Action, type Prompt } from './prompt';

function hasEntries({ players, rollOff }: GameView): boolean {
  return players.some(({ turn }) => turn && turn.state !== 'fresh') || rollOff.some(({ die }) => die !== null);
}

/** Describes how the table would change if this player left. */
function effects({ view, text }: Scene, seat: Seat, then: TableView): string[] {
  if (view.phase === 'idle' || view.phase === 'over' || then.phase === 'idle') return [];
  const { keys, corrections } = text;
  if (then.phase === 'over') return [then.loser ? corrections.nowOver(nameAt(then, then.loser)) : keys.leaving.noLoser];

  const wiped = view.phase === 'roll-off' ? keys.leaving.rollOffAgain : keys.leaving.roundAgain;
  const others = view.players.filter((_, at) => at !== seat - 1);
  const backIn = then.players.filter(({ playing }, at) => playing && !itemAt(others, at).playing);
  const atCup = nameAt(then, then.toPlay);
  return [
    ...(hasEntries(view) && !hasEntries(then) ? [wiped] : []),
    ...(then.bank > view.bank ? [keys.leaving.toBank(then.bank - view.bank)] : []),
    ...(backIn.length > 0 ? [keys.leaving.backIn(text.list(backIn.map(({ name }) => name)))] : []),
    ...(then.stage === view.stage ? [] : [keys.leaving.firstLeg]),
    ...(atCup && atCup !== nameAt(view, view.toPlay) ? [corrections.nowToPlay(atCup)] : []),
  ];
}

function askFirst(scene: Scene, seat: Seat, name: string): Action {
  const { table, view, text } = scene;
  const leave: Action = { send: { type: 'leave', seat }, rev: view.rev };
  return ask('viewAfterLeave', { table, seat }, (then) => {
    const lines = effects(scene, seat, then);
    return {
      open: () => ({
        title: text.keys.askLeave(name),
        lines: lines.length > 0 ? lines : [text.keys.leaving.nothingElse],
        choices: [{ key: '+', label: text.keys.yes, action: leave, main: true }],
      }),
    };
  });
}

export function leavePrompt(scene: Scene): Prompt {
  const choices = seatChoices(scene.view, (seat, { name }) => askFirst(scene, seat, name));
  return { title: scene.text.keys.whoLeaves, expires: true, choices };
}
