import { isFailure, type Failure } from '../../protocol/failure';
import type { Link } from '../link/link.svelte';
import { atThePc, type Scene } from '../link/scene';
import { confirm } from './choices';
import { pinDialog } from './pin';
import type { Action, Choice, Prompt } from './prompt';
import { isBetweenGames } from './tonight';

type Attempt = (link: Link, pin?: string) => Promise<Action | Failure>;

/** Makes a call, and makes it again with the PIN if a locked kiosk wants that. */
function withPin(scene: Scene, attempt: Attempt, pin?: string): Action {
  return {
    ask: async (link) => {
      const next = await attempt(link, pin);
      if (!isFailure(next)) return next;
      if (next.code !== 'forbidden' || next.why !== 'pin') return { refuse: scene.text.failure(next), closing: true };
      return { open: pinDialog((typed) => withPin(scene, attempt, typed)), instead: 'all' };
    },
  };
}

function codePrompt(scene: Scene): Prompt {
  const { sharing } = scene.text;
  // Pressed again, the keys that show the code leave it as it is, since someone may be scanning it.
  const openers = isBetweenGames(scene) ? ['Q', '9'] : ['Q'];
  return {
    title: sharing.showCode,
    sheet: { kind: 'phone', page: 0 },
    lasting: true,
    givesWay: true,
    choices: [
      { key: '.', label: sharing.hideCode, action: { back: 'all' }, main: true },
      ...openers.map((key) => ({ key, label: '', action: { draft: scene.draft }, hidden: true })),
    ],
  };
}

/** Puts a code on the board, with which one phone can score this table tonight. */
export function codeChoice(scene: Scene, key: string): Choice[] {
  const { table, text } = scene;
  const action = withPin(scene, async (link, pin) => {
    const shown = await link.call('showCode', { table, pin });
    if (isFailure(shown)) return shown;
    return shown.missing
      ? { refuse: text.sharing.missing[shown.missing], closing: true }
      : { open: codePrompt, instead: 'all' };
  });
  // A 9 that ends a game may come twice.
  const again: Action | undefined = key === 'Q' ? undefined : { refuse: text.keys.doubled };
  return atThePc(scene) ? [{ key, label: text.sharing.showCode, action, again }] : [];
}

export function dropChoice(scene: Scene, key: string): Choice[] {
  const { table, venue, text } = scene;
  const { drop: label, askDrop, dropEffect, noPhone } = text.sharing;
  const drop = withPin(scene, async (link, pin) => {
    const dropped = await link.call('dropPhones', { table, pin });
    return isFailure(dropped) ? dropped : { back: 'all' };
  });
  const hidden = !venue.phoneTables.includes(table);
  const action = hidden ? { refuse: noPhone } : confirm(askDrop, dropEffect, label, drop);
  return atThePc(scene) ? [{ key, label, action, hidden }] : [];
}
