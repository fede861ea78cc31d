import { heatOf, type Scene } from '../link/scene';

/** `guarded` pages need the kiosk's PIN. `mixed` pages are public, but show more after the PIN is entered. */
export const ACCESS = {
  game: 'open',
  'new-game': 'open',
  tonight: 'open',
  league: 'mixed',
  history: 'open',
  regulars: 'guarded',
  cash: 'guarded',
  past: 'guarded',
  event: 'guarded',
  entrants: 'guarded',
  printouts: 'mixed',
  sharing: 'guarded',
  'on-air': 'guarded',
  house: 'guarded',
  settings: 'guarded',
  dice: 'guarded',
  camera: 'guarded',
  machine: 'guarded',
  keys: 'open',
  help: 'open',
} as const;

export type ConsolePage = keyof typeof ACCESS;

type Labelled = readonly [page: ConsolePage, label: string];

/** A section opens on its first page. */
export interface Section {
  readonly label: string;
  readonly pages: readonly [Labelled, ...Labelled[]];
}

function gamePages(scene: Scene): Section['pages'] {
  const { view, text } = scene;
  const current: Labelled = ['game', text.console.currentGame];
  const next: Labelled = ['new-game', text.keys.newGame];
  const guides: Labelled[] = [
    ['keys', text.keyCard.title],
    ['help', text.console.help.title],
  ];
  if (view.phase === 'idle') return [next, ...guides];
  return heatOf(scene) ? [current, ...guides] : [current, next, ...guides];
}

export function sectionsOf(scene: Scene): Section[] {
  const { text } = scene;
  return [
    { label: text.console.game, pages: gamePages(scene) },
    {
      label: text.console.club,
      pages: [
        ['tonight', text.tonight.title],
        ['league', text.league.title],
        ['history', text.history.title],
        ['regulars', text.regulars.title],
        ...(scene.venue.preferences.currency ? [['cash', text.cash.title] as const] : []),
        ['past', text.past.title],
      ],
    },
    {
      label: text.event.title,
      pages: [
        ['event', text.organiser.run],
        ['entrants', text.organiser.entrants],
        ['printouts', text.organiser.printouts],
        ['sharing', text.sharing.title],
        ['on-air', text.onAir.title],
      ],
    },
    {
      label: text.settings.title,
      pages: [
        ['settings', text.settings.general],
        ['house', text.house.title],
        ['dice', text.dice.title],
        ['camera', text.camera.title],
        ['machine', text.machine.title],
      ],
    },
  ];
}
