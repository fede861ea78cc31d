import type { LeagueRow } from '../../../../engine/records/league';

type Figures = Pick<LeagueRow, 'losses' | 'expected' | 'score'>;

/** The division behind a score. Uses ≈ if the rounded figures don't match, so it never says 1 ÷ 0.33 = 3.00. */
export function workedSum({ losses, expected, score }: Figures, decimal: (value: number) => string): string {
  const addsUp = decimal(losses / Number(expected.toFixed(2))) === decimal(score);
  return `${losses} ÷ ${decimal(expected)} ${addsUp ? '=' : '≈'} ${decimal(score)}`;
}
