import { expect, test } from 'vitest';
import { nextCommand } from '../../../electron/demo/player';
import { Table } from '../../../electron/host/tables/table';

test('the demo’s players finish game after game, and are never refused', () => {
  const table = new Table();
  for (let games = 0; games < 5;) {
    const command = nextCommand(table.view);
    expect(table.submit({ command }).code, JSON.stringify(command)).toBeUndefined();
    if (table.view.phase === 'over') games++;
  }
});
