import { MAX_PLAYERS } from '../../engine/limits';
import { range } from '../../engine/list';
import { foldName, nameFault, tidyName } from '../../engine/names';
import { RULESETS } from '../../engine/rulesets';
import { lineUpRefusal } from '../../engine/start';
import type { Seat } from '../../engine/types';
import { heatOf, type Scene } from '../link/scene';
import { seatChoices } from './choices';
import { leavePrompt } from './leave';
import { codeChoice, dropChoice } from './phone';
import type { Action, Choice, Prompt } from './prompt';
import { oneRegular } from './regulars';
import { spellingChoices } from './spelling';

/** Asks for a name, offering the regulars and the first "Player N" that is free. */
function namePrompt(scene: Scene, title: string, next: (name: string) => Action): Prompt {
  const { view, text } = scene;
  const taken = view.players.map((player) => foldName(player.name));
  const numbers = [...range(view.players.length + 1, MAX_PLAYERS), ...range(1, MAX_PLAYERS + 1)];
  const spare = numbers.map(text.keys.player).find((name) => !taken.includes(foldName(name))) ?? '';
  const typed = tidyName(scene.name);
  const name = typed || spare;
  const fault = nameFault(name);
  const enter: Choice = {
    key: 'Enter',
    label: typed ? text.keys.useName : spare,
    action: fault ? { refuse: text.console.badName(name, fault) } : next(name),
  };
  return {
    title,
    field: text.keys.nameField,
    choices: [...spellingChoices(scene), enter, oneRegular(scene, title, next)],
  };
}

function seatPrompt({ view, text: { keys } }: Scene, name: string): Prompt {
  const before = seatChoices(view, (seat) => ({ send: { type: 'join', name, seat } }));
  return {
    title: keys.whereToSit(name),
    choices: [
      { key: 'Enter', label: keys.lastSeat, action: { send: { type: 'join', name } }, main: true },
      ...before.map((choice) => ({ ...choice, label: keys.before(choice.label) })),
    ],
  };
}

function joinPrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  return namePrompt(scene, text.keys.whoJoins, (name) => {
    const refusal = lineUpRefusal([...view.players.map((player) => player.name), name], Infinity);
    return refusal ? { refuse: text.failure(refusal) } : { open: () => seatPrompt(scene, name) };
  });
}

function renamePrompt(scene: Scene): Prompt {
  const { keys } = scene.text;
  const choices = seatChoices(scene.view, (seat, player) => ({
    open: (now) =>
      namePrompt(now, keys.newName(player.name), (name) => ({
        send: { type: 'rename', seat, name },
        keepOpenOnRefusal: true,
      })),
  }));
  return { title: keys.whoRenamed, expires: true, choices };
}

function movePrompt({ view, text: { keys } }: Scene): Prompt {
  const seats = (seat: Seat): Choice[] =>
    seatChoices(view, (to) => ({ send: { type: 'move', seat, to } })).map((choice, at) => ({
      ...choice,
      label: keys.seat(at + 1, choice.label),
      hidden: at + 1 === seat,
    }));
  return {
    title: keys.whoMoves,
    expires: true,
    choices: seatChoices(view, (seat, { name }) => ({
      open: () => ({ title: keys.whereToSit(name), expires: true, choices: seats(seat) }),
    })),
  };
}

function dangerMousePrompt({ view, text: { keys } }: Scene): Prompt {
  const name = (seat: Seat | null): Action => ({ send: { type: 'danger-mouse', seat } });
  return {
    title: keys.whoMinds,
    expires: true,
    choices: [...seatChoices(view, name), { key: '+', label: keys.nobody, action: name(null) }],
  };
}

function unlessInRound(scene: Scene, choices: readonly Choice[]): readonly Choice[] {
  if (!heatOf(scene)) return choices;
  const refuse = scene.text.failure({ code: 'tournament', why: 'line-up' });
  return choices.map((choice) => ({ ...choice, action: { refuse }, hidden: true }));
}

export function playersPrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const most = view.phase === 'idle' ? 0 : view.switches.maxPlayers;
  const why = text.failure(view.players.length < most ? { code: 'cannot-join' } : { code: 'too-many-players', most });
  const join: Action = view.legal.join ? { open: joinPrompt } : { refuse: why };
  return {
    title: text.keys.players,
    expires: true,
    choices: [
      ...unlessInRound(scene, [
        { key: '1', label: text.keys.join, action: join },
        { key: '2', label: text.keys.leave, action: { open: leavePrompt } },
        { key: '3', label: text.keys.rename, action: { open: renamePrompt } },
      ]),
      {
        key: '4',
        label: text.keys.move,
        action: view.legal.move ? { open: movePrompt } : { refuse: text.failure({ code: 'cannot-join' }) },
      },
      {
        key: '5',
        label: text.keys.dangerMouse,
        action: { open: dangerMousePrompt },
        hidden: view.phase === 'idle' || !RULESETS[view.rules].lore.dangerMouse,
      },
      // Not on 6, where a doubled key, or a stray 0 before two sixes, would land.
      ...dropChoice(scene, '8'),
      ...codeChoice(scene, '9'),
    ],
  };
}
