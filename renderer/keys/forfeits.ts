import type { Seat } from '../../engine/command';
import type { PlayerView } from '../../engine/view';
import { numbered, seatChoices } from './choices';
import { playerAtCup } from './draft';
import type { Action, Choice, Prompt, Scene } from './prompt';

function ginChoice({ text }: Scene, seat: Seat, name: string): Choice {
  const action: Action = { send: { type: 'penalty', seat, reason: 'dropped' } };
  return { key: 'Enter', label: text.keys.ginFor(name), action, main: true };
}

function serve({ text }: Scene, seat: Seat, { name, owes }: PlayerView): Action {
  const reasons = [...new Set(owes)];
  const served = (reason: string): Action => ({ send: { type: 'served', seat, reason } });
  if (reasons.length < 2) return served(reasons[0] ?? 'dropped');
  const choices = numbered(reasons.map((reason) => ({ label: text.forfeit(reason), action: served(reason) })));
  return { open: () => ({ title: text.keys.whichServed(name), choices }) };
}

function reasonPrompt(scene: Scene, seat: Seat, player: PlayerView): Prompt {
  const { view, text } = scene;
  const reasons = (view.legal.penalty?.reasons ?? []).map((reason) => ({
    label: text.forfeit(reason),
    action: { send: { type: 'penalty', seat, reason } } as const,
  }));
  return {
    title: text.keys.whichForfeit(player.name),
    choices: [
      ginChoice(scene, seat, player.name),
      ...numbered(reasons),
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
    choices: seatChoices(view, (seat, player) => serve(scene, seat, player), owing),
  };
}

export function forfeitPrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const atCup = playerAtCup(view);
  return {
    title: text.keys.whoseForfeit,
    choices: [
      ...(atCup && view.toPlay ? [ginChoice(scene, view.toPlay, atCup.name)] : []),
      ...seatChoices(view, (seat, player) => ({ open: (later) => reasonPrompt(later, seat, player) })),
      { key: '+', label: text.keys.serve, action: { open: servedPrompt }, hidden: !view.legal.served },
    ],
    expires: true,
  };
}
