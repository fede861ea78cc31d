import type { Scene } from '../keys/prompt';
import { heatOf } from '../link/whereabouts';

/** `guarded` is behind a kiosk's PIN. `mixed` is open to all, and shows more to whoever has just given the PIN. */
export const ACCESS = {
  game: 'open',
  'new-game': 'open',
  tonight: 'open',
  league: 'mixed',
  history: 'open',
  regulars: 'guarded',
  event: 'guarded',
  entrants: 'guarded',
  papers: 'mixed',
  sharing: 'guarded',
  house: 'guarded',
  settings: 'guarded',
  dice: 'guarded',
  machine: 'guarded',
  keys: 'open',
} as const;

export type Page = keyof typeof ACCESS;

type Labelled = readonly [page: Page, label: string];

/** It opens on its first page. With more than one, they get a row of their own. */
export interface Tab {
  readonly label: string;
  readonly pages: readonly [Labelled, ...Labelled[]];
}

function single(page: Page, label: string): Tab {
  return { label, pages: [[page, label]] };
}

export function tabsOf(scene: Scene): Tab[] {
  const { text } = scene;
  const idle = scene.view.phase === 'idle';
  return [
    ...(idle ? [] : [single('game', text.desk.game)]),
    ...(idle || !heatOf(scene) ? [single('new-game', text.keys.newGame)] : []),
    {
      label: text.desk.records,
      pages: [
        ['tonight', text.tonight.title],
        ['league', text.league.title],
        ['history', text.history.title],
        ['regulars', text.regulars.title],
      ],
    },
    {
      label: text.event.title,
      pages: [
        ['event', text.organiser.run],
        ['entrants', text.organiser.entrants],
        ['papers', text.organiser.papers],
        ['sharing', text.sharing.title],
      ],
    },
    single('house', text.house.title),
    single('settings', text.settings.title),
    single('dice', text.dice.title),
    single('machine', text.machine.title),
    single('keys', text.keyCard.title),
  ];
}
