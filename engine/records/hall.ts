import type { LeagueRow } from './league';

const FAME = ['score', 'aus', 'safeRun', 'hums'] as const;
const SHAME = ['losses', 'gin', 'julies', 'losingRun'] as const;

export interface Honour {
  /** The league column that the honour is for. */
  readonly feat: (typeof FAME)[number] | (typeof SHAME)[number];
  readonly value: number;
  /** The true count may be higher: some dice were never entered. */
  readonly atLeast: boolean;
  readonly names: readonly string[];
}

export interface Hall {
  readonly fame: readonly Honour[];
  readonly shame: readonly Honour[];
}

/** A run needs at least two games. */
const LEAST: Partial<Record<Honour['feat'], number>> = { safeRun: 2, losingRun: 2 };

function holders(rows: readonly LeagueRow[], feat: Honour['feat']): LeagueRow[] {
  if (feat === 'score') return rows.filter(({ place }) => place === 1);
  const most = rows.reduce((best, row) => Math.max(best, row[feat]), LEAST[feat] ?? 1);
  return rows.filter((row) => row[feat] === most);
}

/** The hall of fame and shame of a league table. An honour that nobody has earned is left out. */
export function hallOf(rows: readonly LeagueRow[]): Hall {
  const honour = (feat: Honour['feat']): Honour[] => {
    const held = holders(rows, feat);
    const atLeast = held.some(({ unseen }) => unseen.some((what) => what === feat));
    return held[0] ? [{ feat, value: held[0][feat], atLeast, names: held.map(({ name }) => name) }] : [];
  };
  return { fame: FAME.flatMap(honour), shame: SHAME.flatMap(honour) };
}
