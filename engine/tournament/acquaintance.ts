import { foldName } from '../names';
import type { Entrant, Id, Round } from './tournament';

/** Reasons to seat two people apart: being teammates, or having met before. */
export interface Acquaintance {
  readonly teamOf: (id: Id) => string | undefined;
  readonly teammates: (a: Id, b: Id) => boolean;
  readonly meetings: (a: Id, b: Id) => number;
}

export function acquaintance(entrants: readonly Entrant[], earlier: readonly Round[]): Acquaintance {
  const teams = new Map(entrants.flatMap(({ id, team }) => (team === null ? [] : [[id, foldName(team)]])));
  const met = new Map(entrants.map(({ id }) => [id, new Map<Id, number>()]));
  const meetings = (a: Id, b: Id): number => met.get(a)?.get(b) ?? 0;
  for (const { players } of earlier.flatMap(({ heats }) => heats)) {
    for (const a of players) for (const b of players) met.get(a)?.set(b, meetings(a, b) + 1);
  }
  return {
    teamOf: (id) => teams.get(id),
    teammates: (a, b) => teams.has(a) && teams.get(a) === teams.get(b),
    meetings,
  };
}

/** How many pairs of teammates, and of earlier opponents, share a table. */
export interface Clashes {
  readonly teammates: number;
  readonly opponents: number;
}

export function clashesIn(tables: readonly (readonly Id[])[], { teammates, meetings }: Acquaintance): Clashes {
  const pairs = tables.flatMap((ids) => ids.flatMap((a, at) => ids.slice(at + 1).map((b) => [a, b] as const)));
  return {
    teammates: pairs.filter(([a, b]) => teammates(a, b)).length,
    opponents: pairs.filter(([a, b]) => meetings(a, b) > 0).length,
  };
}
