import { deepStrictEqual } from 'node:assert';
import { Table } from '../../../electron/host/tables/table';
import { parseRequest } from '../../../protocol/parse';
import { chanceFrom, likelyCommand } from '../../engine/random-commands';
import { startHost } from '../../start-host';
import { post, viewAt } from '../client';

/** The host gives players ids of its own. */
const withoutIds = (view) => JSON.parse(JSON.stringify(view, (key, value) => (key === 'id' ? undefined : value)));

/** Plays as fast as the host answers, and returns the command that it never answered. */
async function playUntilKilled(host, model, chance) {
  for (;;) {
    const command = likelyCommand(chance, model.view);
    const answer = await post(host, command).catch(() => null);
    if (!answer) return command;
    if (answer.status === 200) model.submit(parseRequest(command));
  }
}

/**
 * Kills the host at a random instant of fast play, again and again. After each restart its table must be that of a
 * model which has had every confirmed command, and at most the one that was in flight.
 */
export async function killRepeatedly(data, times) {
  const model = new Table();
  const chance = chanceFrom(633);
  let unanswered = null;
  let keptInFlight = 0;
  for (let kills = 0; ; kills++) {
    const host = await startHost(['--data', data]);
    try {
      const view = await viewAt(host);
      if (unanswered && view.rev === model.view.rev + 1) {
        model.submit(parseRequest(unanswered));
        keptInFlight++;
      }
      deepStrictEqual(withoutIds(view), withoutIds(model.view), `The table differs after kill ${kills}.`);
      deepStrictEqual(host.output.stderr, '');
      if (kills === times) return { kills, commands: view.rev, keptInFlight };
      setTimeout(() => host.child.kill('SIGKILL'), chance.between(5, 120));
      unanswered = await playUntilKilled(host, model, chance);
    } finally {
      await host.stop('SIGKILL');
    }
  }
}
