import { onTestFinished, vi } from 'vitest';
import { page } from '../../page';
import { Pub, START } from '../../pub';

export const CHOICE = {
  label: 'Cam',
  table: 1,
  tray: { x: 0, y: 0, width: 1, height: 1 },
  onTv: false,
  byItself: false,
};

/** `6a 4b?` is a six at place a, and an unsure four at b. `hand` covers the tray. */
function sightOf(things) {
  const words = things.split(' ').filter(Boolean);
  const dice = words
    .filter((word) => /^\d/.test(word))
    .map((word) => ({ x: (word.charCodeAt(1) - 96) / 10, y: 0.5, size: 0.08, face: Number(word[0]), sure: !word[2] }));
  const flaw = ['dark', 'blurred'].find((each) => words.includes(each)) ?? null;
  return { dice, doubtful: things.includes('?'), covered: words.includes('hand'), flaw };
}

/** A pub with a page that reads a camera, and a stopped clock. The tray holds `lying` when the camera opens. */
export function watched({ byItself = true, steps = START, lying = '' } = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(console, 'warn').mockReturnValue();
  onTestFinished(() => vi.useRealTimers());
  const pub = new Pub().play(...steps);
  pub.host.settings.save({ camera: { ...CHOICE, byItself, tally: { confirmed: 0, mended: 0, run: 0 } } });
  pub.host.dice.start();
  const screen = page(pub);
  const tell = (news) => screen.call('cameraNews', { news });
  const tray = {
    pub,
    screen,
    tell,
    /** A string is what lies at rest after some motion, and a number is a wait in seconds. */
    shows(...steps) {
      for (const step of steps) {
        if (typeof step === 'string') tell({ kind: 'moving' });
        if (typeof step === 'string') tell({ kind: 'rest', sight: sightOf(step) });
        else for (let second = 0; second < step; second++) tell({ kind: 'alive' }, vi.advanceTimersByTime(1000));
      }
      return tray;
    },
    get status() {
      return pub.host.dice.at(1).status;
    },
    /** What has been entered since the steps. */
    get entered() {
      const commands = [];
      for (let entry = pub.host.tables.timeline(1).latest; entry?.rev > steps.length; entry = entry.earlier) {
        const { type, dice, die, keep } = entry.command;
        commands.unshift((dice?.join('') ?? `${die ?? type}`) + (keep?.length ? ` beside ${keep.join('')}` : ''));
      }
      return commands;
    },
  };
  tell({ kind: 'alive' });
  tell({ kind: 'opened' });
  return tray.shows(lying);
}
