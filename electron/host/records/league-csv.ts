import type { LeagueRow } from '../../../engine/records/league';
import type { Text } from '../../../text';
import { leagueCells } from '../../../text/league-table';
import { csvOf } from '../../files/csv';

const NAME_COLUMN = 1;

export function leagueCsv(rows: readonly LeagueRow[], text: Text): string {
  const { head, body } = leagueCells(rows, text);
  return csvOf([head, ...body], text.csvSeparator, [NAME_COLUMN]);
}
