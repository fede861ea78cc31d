import { heatOf, type Scene } from '../link/scene';

/** `guarded` pages need the kiosk's PIN. `mixed` pages are public, but show more after the PIN is entered. */
export const ACCESS = {
  game: 'open',
  'new-game': 'open',
  tonight: 'open',
  league: 'mixed',
  history: 'open',
  regulars: 'guarded',
  event: 'guarded',
  entrants: 'guarded',
  printouts: 'mixed',
  sharing: 'guarded',
  house: 'guarded',
  settings: 'guarded',
  dice: 'guarded',
  machine: 'guarded',
  keys: 'open',
} as const;

export type ConsolePage = keyof typeof ACCESS;

type Labelled = readonly [page: ConsolePage, label: string];

/** A tab opens on its first page. If it has several pages, they are listed in a second row. */
export interface Tab {
  readonly label: string;
  readonly pages: readonly [Labelled, ...Labelled[]];
}

function single(page: ConsolePage, label: string): Tab {
  return { label, pages: [[page, label]] };
}

export function tabsOf(scene: Scene): Tab[] {
  const { text } = scene;
  const idle = scene.view.phase === 'idle';
  return [
    ...(idle ? [] : [single('game', text.console.game)]),
    ...(idle || !heatOf(scene) ? [single('new-game', text.keys.newGame)] : []),
    {
      label: text.console.records,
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
        ['printouts', text.organiser.printouts],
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
