import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { gamesAt } from '../../../../electron/host/journal/paths';
import { readJournal } from '../../../../electron/host/tables/journal/read';
import { replay } from '../../../../electron/host/tables/journal/replay';
import { entriesUpTo } from '../../../../engine/entry';
import { chanceFrom, COMMAND_TYPES, likelyCommand, randomNewGame } from '../../../engine/random-commands';
import { asking } from '../../page';
import { Club } from './club';

// Each price is a power of 100, so that no two mistakes can cancel out.
const TARIFF = { game: 1, leg: 100, aus: 10_000, dues: 1e6, forfeits: { dropped: 3, goats: 7 } };
/** A renamed seat takes its charges along, and legs set by hand have no event. */
const TYPES = COMMAND_TYPES.filter((type) => !['rename', 'adjust', 'correct'].includes(type));

/** Counts from the events of every journal, with none of the book's code. */
function countAfresh(club, ausPaidBy) {
  const { roster } = club.host.settings.current;
  const [owed, present] = [{}, new Set()];
  const nameOf = ({ id }) => roster.find((person) => [person, ...person.aliases].some((each) => each.id === id)).name;
  const charge = (player, cents) => cents && (owed[nameOf(player)] = (owed[nameOf(player)] ?? 0) + cents);
  for (const game of gamesAt(club.data, 1)) {
    const { latest } = replay([readJournal(club.journal(game))]);
    for (const { events, game: after, earlier, command } of latest ? entriesUpTo(latest) : []) {
      for (const { type, seat, reason } of events) {
        const cents = { 'game-over': TARIFF.game, leg: TARIFF.leg, penalty: TARIFF.forfeits[reason] }[type];
        if (cents) charge(after.players[seat - 1], cents);
      }
      if (!earlier || after.roundsPlayed <= earlier.game.roundsPlayed) continue;
      const { hands, payer, rule } = after.lastRound;
      const throwers =
        command.type === 'result'
          ? rule === 'aus' && payer !== null
            ? [payer]
            : []
          : hands.filter(({ dice }) => dice.join('') === '111').map(({ key }) => key);
      for (const player of after.players) {
        if (!present.has(nameOf(player))) charge(player, TARIFF.dues);
        present.add(nameOf(player));
        for (const key of throwers) if ((key === player.key) === (ausPaidBy === 'thrower')) charge(player, TARIFF.aus);
      }
    }
  }
  return owed;
}

test.each([1, 2, 3, 4])(
  'under random play, undo, corrections and merges, the book equals a count made afresh (seed %i)',
  async (seed) => {
    const chance = chanceFrom(seed);
    const ausPaidBy = seed % 2 ? 'thrower' : 'others';
    const club = await new Club().openBook({ ...TARIFF, ausPaidBy });
    const done = new Set();
    for (let step = 1; step <= 240; step++) {
      const { view } = club;
      const correction = () => ({
        type: 'correct',
        replaces: view.rev - chance.between(0, 8),
        with: chance.oneIn(2) ? null : { type: 'hand', dice: [1, 1, 1] },
        drop: true,
      });
      const command =
        view.phase === 'idle'
          ? randomNewGame(chance)
          : chance.oneIn(12)
            ? correction()
            : likelyCommand(chance, view, TYPES);
      if (!club.send(command).code) done.add(command.type);
      if (step % 80 === 40) {
        const [from, into] = [0, 1].map(() => chance.pick(club.host.settings.current.roster).id);
        await asking(club, 'mergePeople', { from, into });
      }
      if (step === 120)
        club.restart(
          () => chance.oneIn(2) && fs.rmSync(path.join(club.data, 'history'), { recursive: true, force: true }),
        );
      if (step % 8 === 0) expect(await club.owed(), `after step ${step}`).toEqual(countAfresh(club, ausPaidBy));
    }
    expect([...done]).toEqual(expect.arrayContaining(['undo', 'correct', 'rematch']));
  },
  30_000,
);
