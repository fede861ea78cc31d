import type { EntryMode } from '../../protocol/venue';
import { atThePc, type Scene } from '../link/scene';
import { numbered } from './choices';
import { servedPrompt } from './forfeits';
import { openLog } from './log';
import { anotherGameChoice } from './new-game';
import { playersPrompt } from './players';
import { ask, type Action, type Choice, type Prompt } from './prompt';
import { pauseChoice } from './reading';
import { guidePrompt } from './sheets';
import { unseenChoice } from './turn';

export const ENTRY_MODES: readonly EntryMode[] = ['hands', 'throws', 'screen'];

export function setMode({ table }: Scene, mode: EntryMode): Action {
  return ask('setEntryMode', { table, mode }, () => ({ back: 'all' }));
}

function modePrompt(scene: Scene): Prompt {
  const { text } = scene;
  return {
    title: text.keys.askMode,
    expires: true,
    choices: numbered(ENTRY_MODES.map((mode) => ({ label: text.keys.modes[mode], action: setMode(scene, mode) }))),
  };
}

export function pageChoice({ text, page }: Scene, key: string): Choice[] {
  if (page === 'score') return [];
  return page === 'board'
    ? [{ key, label: text.keys.toConsole, action: { page: 'console' } }]
    : [{ key, label: text.keys.toBoard, action: { page: 'board' } }];
}

export function muteChoice(scene: Scene, key: string): Choice[] {
  const { muted } = scene.venue.preferences;
  const label = scene.text.settings[muted ? 'unmute' : 'mute'];
  const action = ask('setPreferences', { muted: !muted }, () => ({ back: 'all' }));
  return atThePc(scene) ? [{ key, label, action }] : [];
}

/** Items keep their numbers in every phase, so they can be typed without looking. */
export function menuPrompt(scene: Scene): Prompt {
  const { view, text, mode } = scene;
  const { legal, redo } = view;
  const { keys } = text;
  return {
    title: keys.menu,
    lasting: true,
    expires: true,
    choices: [
      { key: '1', label: keys.redo(redo && text.entry(redo)), action: { send: { type: 'redo' } }, hidden: !legal.redo },
      { key: '2', label: keys.mode(mode), action: { open: modePrompt } },
      { key: '3', label: keys.hum, action: { send: { type: 'hum' } }, hidden: !legal.hum },
      { key: '4', label: keys.cocked, action: { send: { type: 'cocked' } }, hidden: !legal.cocked },
      ...(view.phase === 'idle' ? [] : [{ key: '5', label: text.corrections.open, action: openLog(scene) }]),
      { key: '6', label: keys.players, action: { open: playersPrompt }, hidden: view.phase === 'idle' },
      { key: '7', label: text.guide.title, action: { open: guidePrompt } },
      { key: '8', label: keys.serve, action: { open: servedPrompt }, hidden: !legal.served },
      anotherGameChoice(scene, '9'),
      ...(view.phase === 'idle' ? [] : unseenChoice({ ...scene, view }, 'Enter')),
      ...pauseChoice(scene, '*'),
      ...muteChoice(scene, '+'),
      ...pageChoice(scene, '/'),
    ],
  };
}
