import { reasonsOffered } from '../../engine/forfeits';
import { itemAt } from '../../engine/list';
import type { Seat } from '../../engine/types';
import type { PlayerView } from '../../engine/view';
import type { Scene } from '../link/scene';
import { numbered, numberKey, seatChoices } from './choices';
import type { Action, Choice, Prompt } from './prompt';

function offered({ view }: Scene): string[] {
  return view.phase === 'idle' ? [] : reasonsOffered(view)[0];
}

/** Enter books the first forfeit on offer, which in Namibia is the warm gin. */
function usualChoice(scene: Scene, seat: Seat, name: string): Choice[] {
  const { keys, price } = scene.text;
  return offered(scene)
    .slice(0, 1)
    .map((reason) => ({
      key: 'Enter',
      label: keys.priceFor(price(reason), name),
      action: { send: { type: 'penalty', seat, reason } },
      main: true,
    }));
}

/** Right after cocked dice, `+` records that a die hit the floor. */
export function floorChoice(scene: Scene): Choice[] {
  const { view, text } = scene;
  const reason = 'dropped';
  if (view.undo?.command.type !== 'cocked' || view.toPlay === null || !offered(scene).includes(reason)) return [];
  return [
    {
      key: '+',
      label: text.keys.hitTheFloor(text.price(reason), view.undo.name ?? ''),
      action: { send: { type: 'penalty', seat: view.toPlay, reason } },
    },
  ];
}

function serve({ text }: Scene, seat: Seat, { name, owes }: PlayerView): Action {
  const reasons = [...new Set(owes)];
  const served = (reason: string): Action => ({ send: { type: 'served', seat, reason } });
  if (reasons.length < 2) return served(reasons[0] ?? 'dropped');
  const choices = numbered(reasons.map((reason) => ({ label: text.forfeit(reason), action: served(reason) })));
  return { open: () => ({ title: text.keys.whichServed(name), expires: true, choices }) };
}

function reasonChoices({ text }: Scene, seat: Seat, reasons: readonly string[]): Choice[] {
  return numbered(
    reasons.map((reason) => ({ label: text.forfeit(reason), action: { send: { type: 'penalty', seat, reason } } })),
  );
}

function reasonPrompt(scene: Scene, seat: Seat, player: PlayerView): Prompt {
  const { view, text } = scene;
  const [own, others] = view.phase === 'idle' ? [[], []] : reasonsOffered(view);
  const title = text.keys.whichForfeit(player.name);
  const more: Action = { open: () => ({ title, expires: true, choices: reasonChoices(scene, seat, others) }) };
  const cost = view.phase === 'idle' ? 0 : view.switches.foulDeckels;
  return {
    title,
    choices: [
      ...usualChoice(scene, seat, player.name),
      ...(cost > 0
        ? [{ key: '/', label: text.keys.foul(cost), action: { send: { type: 'foul', seat } } } as const]
        : []),
      ...reasonChoices(scene, seat, own),
      ...(others.length > 0 ? [{ key: numberKey(0, own.length), label: text.keys.otherForfeits, action: more }] : []),
      { key: '+', label: text.keys.serve, action: serve(scene, seat, player), hidden: player.owes.length === 0 },
    ],
    expires: true,
  };
}

export function servedPrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const owing = view.legal.served?.seats ?? [];
  return {
    title: owing.length > 0 ? text.keys.whoServed : text.keys.nobodyOwes,
    expires: true,
    choices: seatChoices(view, (seat, player) => serve(scene, seat, player), owing),
  };
}

/** Enter gives the usual forfeit to the `likely` seat. */
export function forfeitPrompt(scene: Scene, likely: Seat | null = scene.view.toPlay): Prompt {
  const { view, text } = scene;
  return {
    title: text.keys.whoseForfeit,
    lasting: true,
    choices: [
      ...(likely ? usualChoice(scene, likely, itemAt(view.players, likely - 1).name) : []),
      ...seatChoices(view, (seat, player) => ({ open: (later) => reasonPrompt(later, seat, player) })),
      { key: '+', label: text.keys.serve, action: { open: servedPrompt }, hidden: !view.legal.served },
    ],
    expires: true,
  };
}
