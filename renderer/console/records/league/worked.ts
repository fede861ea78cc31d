import type { LeagueRow } from '../../../../engine/records/league';

type Figures = Pick<LeagueRow, 'losses' | 'expected' | 'score'>;

/** A score's division. It is checked with the rounded figure that is shown, so 1 ÷ 0.33 must not claim to be 3.00. */
export function workedSum({ losses, expected, score }: Figures, decimal: (value: number) => string): string {
  const addsUp = decimal(losses / Number(expected.toFixed(2))) === decimal(score);
  return `${losses} ÷ ${decimal(expected)} ${addsUp ? '=' : '≈'} ${decimal(score)}`;
}
