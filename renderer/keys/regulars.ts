import { MIN_PLAYERS } from '../../engine/limits';
import { foldName } from '../../engine/names';
import type { Scene } from '../link/scene';
import { numbered, PER_PAGE } from './choices';
import { ask, type Action, type Choice, type Prompt } from './prompt';

type Option = Omit<Choice, 'key'>;

/** `+` leads to the regulars wherever a name is wanted. */
function regularsChoice({ text }: Scene, next: (names: readonly string[]) => Action): Choice {
  const action = ask('regulars', {}, ({ people }) => {
    const names = people.map(({ name }) => name);
    return names.length > 0 ? next(names) : { refuse: text.regulars.none };
  });
  return { key: '+', label: text.regulars.title, action };
}

/** Nine names per page; `0` shows the next page and wraps around. */
function pageOf(
  { text }: Scene,
  names: readonly string[],
  page: number,
  option: (name: string) => Option,
  turnTo: (page: number) => Action,
): Choice[] {
  const pages = Math.ceil(names.length / PER_PAGE);
  const more = { key: '0', label: text.regulars.turnPage(page + 1, pages), action: turnTo((page + 1) % pages) };
  return [...numbered(names.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map(option)), ...(pages > 1 ? [more] : [])];
}

/** Picks one regular who is not at the table yet. */
export function oneRegular(scene: Scene, title: string, next: (name: string) => Action): Choice {
  const taken = scene.view.players.map(({ name }) => foldName(name));
  const option = (name: string): Option => ({ label: name, action: next(name) });
  const prompt = (names: readonly string[], page: number): Prompt => ({
    title,
    choices: pageOf(scene, names, page, option, (to) => ({ open: () => prompt(names, to), instead: 'one' })),
  });
  return regularsChoice(scene, (names) => {
    const free = names.filter((name) => !taken.includes(foldName(name)));
    return free.length > 0 ? { open: () => prompt(free, 0) } : { refuse: scene.text.regulars.allSeated };
  });
}

/** Seats up to `most` regulars, clockwise. Their numbers don't change, so a line-up can be typed in one go. */
export function regularsLineUp(scene: Scene, most: number, start: (players: readonly string[]) => Action): Choice {
  const { regulars, failure } = scene.text;

  function prompt(names: readonly string[], page: number, seated: readonly string[]): Prompt {
    const show = (to: number, players: readonly string[]): Action => ({
      open: () => prompt(names, to, players),
      instead: 'one',
    });
    const option = (name: string): Option => {
      if (seated.includes(name)) return { label: name, chosen: true, action: { refuse: regulars.hasSeat(name) } };
      const full = { refuse: failure({ code: 'too-many-players', most }) };
      return { label: name, action: seated.length < most ? show(page, [...seated, name]) : full };
    };
    const ready = seated.length >= MIN_PLAYERS;
    const begin = ready ? start(seated) : { refuse: failure({ code: 'too-few-players' }) };
    const takeBack = { key: '.', label: regulars.takeBack, action: show(page, seated.slice(0, -1)), always: true };
    return {
      title: regulars.whoPlays,
      lines: seated.map((name, at) => regulars.seated(at + 1, name)),
      choices: [
        ...pageOf(scene, names, page, option, (to) => show(to, seated)),
        { key: 'Enter', label: scene.text.console.start, action: begin, main: ready },
        ...(seated.length > 0 ? [takeBack] : []),
      ],
    };
  }

  return regularsChoice(scene, (names) => ({ open: () => prompt(names, 0, []) }));
}
