import { entriesUpTo, isMoveEntry, settlesRound } from '../entry';
import { itemAt } from '../list';
import { roundsOf, type LoggedRound } from '../log';
import { isOver } from '../outcome';
import { resolveSwitches } from '../rulesets';
import { setupOf } from '../start';
import type { Command, Entry, Game, House } from '../types';

export interface Pile {
  readonly name: string;
  /** At the start, then after each round; null while he was not at the table. Taking a leg counts as holding all. */
  readonly deckels: readonly (number | null)[];
  /** The indexes in `deckels` at which he took a leg or the final. */
  readonly legs: readonly number[];
}

/** A game as it stands after any undoing and correcting, with the names it was played under. */
export interface Story extends Pick<Game, 'rules' | 'switches' | 'customs'> {
  /** Oldest first. */
  readonly rounds: readonly LoggedRound[];
  readonly piles: readonly Pile[];
  /** Commands that replay the game on an unused table. */
  readonly commands: readonly Command[];
}

function pilesOf(entries: readonly Entry[]): Pile[] {
  const settled = entries
    .filter(isMoveEntry)
    .filter((entry) => settlesRound(entry) && entry.command.type !== 'lost-game');
  const moments = [itemAt(entries, 0), ...settled].map(({ game }) => game);
  // Whoever joins or takes over a seat after the end had no part in this game.
  const played = entries.filter((entry) => !isMoveEntry(entry) || !isOver(entry.earlier.game));
  const names = new Map(played.flatMap(({ game }) => game.players.map(({ key, name }) => [key, name])));
  return Array.from(names, ([key, name]) => {
    const takesLeg = ({ lastRound }: Game): boolean => lastRound?.takesLeg === true && lastRound.receiver === key;
    const held = (game: Game): number | null => game.players.find((player) => player.key === key)?.deckels ?? null;
    return {
      name,
      deckels: moments.map((game) => (takesLeg(game) ? game.switches.deckels : held(game))),
      legs: moments.flatMap((game, at) => (takesLeg(game) ? [at] : [])),
    };
  });
}

/** Spells out what a rematch carried over, and any switch whose default has changed since. */
function opening(first: Game): Command[] {
  const { rules, house, switches, customs, players, starter, dangerMouse } = setupOf(first);
  const usual = new Map(Object.entries(resolveSwitches(rules, house, players.length)));
  const changed: House = Object.fromEntries(
    Object.entries(switches).filter(([name, value]) => JSON.stringify(usual.get(name)) !== JSON.stringify(value)),
  );
  return [
    { type: 'new-game', rules, players: players.map(({ name }) => name), house: { ...house, ...changed }, customs },
    ...players.flatMap(({ owes }, at) => owes.map((reason) => ({ type: 'penalty', seat: at + 1, reason }) as const)),
    ...(dangerMouse === null ? [] : [{ type: 'danger-mouse', seat: dangerMouse } as const]),
    ...(starter === null ? [] : [{ type: 'starter', seat: starter } as const]),
  ];
}

export function storyOf(latest: Entry): Story {
  const entries = entriesUpTo(latest);
  const moves = entries.filter(isMoveEntry);
  const { rules, switches, customs } = latest.game;
  return {
    rules,
    switches,
    customs,
    rounds: roundsOf(moves),
    piles: pilesOf(entries),
    commands: [...opening(itemAt(entries, 0).game), ...moves.map(({ command }) => command)],
  };
}
