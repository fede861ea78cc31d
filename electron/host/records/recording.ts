import { traitsOf } from '../../../engine/command';
import { entriesUpTo, isMoveEntry } from '../../../engine/entry';
import { costsDrink } from '../../../engine/forfeits';
import { isOver, type Outcome } from '../../../engine/outcome';
import { doingsOf } from '../../../engine/records/doings';
import { SIGHTINGS, type DiceCounts, type Drink, type GameRecord } from '../../../engine/records/record';
import { seenOf } from '../../../engine/records/seen';
import type { Entry, Player } from '../../../engine/types';
import { JournalDamage } from '../journal/rows';
import type { Legible } from '../tables/journal/legible';
import type { StoredGame } from '../tables/journal/read';
import { replay, stands } from '../tables/journal/replay';

const UNKNOWN: DiceCounts = { aus: 0, julies: 0, hums: 0, unseen: SIGHTINGS };

function storedOutcome({ lines }: StoredGame): Outcome | null {
  return lines.filter(({ outcome }) => outcome !== undefined).at(-1)?.outcome ?? null;
}

/** The entries that are not undone. Empty for a finished game that the current rules can't replay. */
function entriesOf(stored: StoredGame, outcome: Outcome | null): Entry[] {
  try {
    const { latest } = replay([stored]);
    return latest ? entriesUpTo(latest) : [];
  } catch (error) {
    if (error instanceof JournalDamage && outcome) return [];
    throw error;
  }
}

/** In older journals, renaming a regular added an entry to their table, perhaps weeks after the last play. */
function isPlay({ command, player, earlier }: Entry): boolean {
  return command.type !== 'rename' || earlier?.game.players[command.seat - 1]?.id !== player?.id;
}

/** The result is the stored one, and only the counts come from playing the game again. Null if it counts for nothing. */
export function recordOf(stored: StoredGame): GameRecord | null {
  if (!stands(stored) || stored.journal.head.practice) return null;
  const { table, game, rules, customs } = stored.journal.head;
  const outcome = storedOutcome(stored);
  const entries = entriesOf(stored, outcome);
  const moves = entries.filter(isMoveEntry);
  const ending = entries.find((entry) => isOver(entry.game)) ?? entries.filter(isPlay).at(-1);
  const seated = ending?.game.players ?? [];
  const now = entries.at(-1)?.game.now;

  const times = new Map(stored.lines.map(({ rev, time }) => [rev, Date.parse(time) || 0]));
  const timeOf = (rev = stored.lines.at(-1)?.rev ?? 0): number => times.get(rev) ?? 0;
  const began = timeOf((moves.find(({ command }) => traitsOf(command).kind === 'play') ?? stored.lines[0])?.rev);
  const seen = (id: string): DiceCounts => {
    const player = seated.find((each) => each.id === id);
    return player ? seenOf(moves, player.key) : UNKNOWN;
  };
  const drinks = moves.flatMap(({ command, player, rev, earlier }): Drink[] => {
    if ((command.type !== 'penalty' && command.type !== 'served') || !player) return [];
    // When a seat is renamed in mid-game, its drinks pass to the new name.
    const heir: Player | undefined = isOver(earlier.game) ? undefined : seated.find(({ key }) => key === player.key);
    const { id, name } = heir ?? player;
    return costsDrink(customs, command.reason)
      ? [{ id, name, time: timeOf(rev), served: command.type === 'served' }]
      : [];
  });
  const standings = outcome?.players ?? seated.map(({ id, name, legs }) => ({ id, name, legs, received: 0 }));
  return {
    table,
    game,
    time: timeOf(ending?.rev),
    began,
    rules,
    house: customs.name ?? null,
    over: outcome !== null,
    loser: outcome?.loser ?? null,
    bought: now?.phase === 'over' && now.bought,
    rounds: outcome?.rounds ?? ending?.game.roundsPlayed ?? 0,
    players: standings.map((standing) => ({ ...standing, ...seen(standing.id) })),
    drinks,
    doings: doingsOf(moves, seated, (rev) => Math.floor((timeOf(rev) - began) / 60_000)),
  };
}

/** The record of a damaged game whose outcome is still readable. Its dice counts are unknown. */
export function recordOfDamaged(table: number, game: number, { head, lines, ending }: Legible): GameRecord | null {
  if (!ending) return null;
  const { loser, rounds, players } = ending.outcome;
  const [named] = lines.flatMap(({ command }) => (command.type === 'new-game' ? command.rules : []));
  return {
    table,
    game,
    time: Date.parse(ending.time) || 0,
    began: Date.parse(lines[0]?.time ?? ending.time) || 0,
    rules: head?.rules ?? named ?? 'namibia',
    house: head?.customs.name ?? null,
    over: true,
    loser,
    bought: lines.some(({ rev, command }) => rev > ending.rev && command.type === 'bought'),
    rounds,
    players: players.map((standing) => ({ ...standing, ...UNKNOWN })),
    drinks: [],
    doings: players.map(({ id, name }) => ({ id, name, sat: [0] })),
  };
}
