import { textFor } from '../../text/languages';
import { listPorts } from '../dice/serial/ports';
import { serialSource } from '../dice/serial/source';
import { causeOf, UserError } from '../files/errors';
import { venueLocale } from './venue-locale';

export async function listDice({ json = false }: { json?: boolean }): Promise<void> {
  const text = textFor('namibia', venueLocale());
  const ports = await listPorts().catch((error: unknown) => {
    throw new UserError(text.failure({ code: 'no-port-list', cause: causeOf(error) }));
  });
  const lines = ports.map(({ path, maker, serialNumber }) =>
    [path.padEnd(16), maker, serialNumber].filter(Boolean).join('  ').trimEnd(),
  );
  console.log(json ? JSON.stringify(ports, null, 2) : lines.join('\n') || text.dice.noPorts);
}

/** Prints each line of a port and what it would be taken for, with no game behind it. */
export async function monitorDice(path: string, { baud }: { baud: number }): Promise<void> {
  const { dice: words } = textFor('namibia', venueLocale());
  let told = '';
  let thrown = '';
  const choice = { path, baud, serialNumber: null, confirm: false };
  const source = serialSource(choice, {
    wanted: () => 1,
    thrown: (dice, { doubt }) => {
      thrown = ` ${dice.join('-')}`;
      return doubt ? 'waiting' : 'throw';
    },
    cocked: () => 'cocked',
    gathered: () => undefined,
    remark: (remark) => {
      if (remark.kind === 'reset') console.warn(words.remark(remark, ''));
    },
    connected: (fault) => {
      const news = fault ? words.fault(fault) : words.listening(path);
      if (fault?.code === 'no-module') process.exitCode = 1;
      if (news !== told) console.warn(news);
      told = news;
    },
    // Quoted, so that a device's control characters can't steer the terminal.
    line: ({ text, settled, made }) => {
      const quoted = settled ? '' : JSON.stringify(text).replace(/\p{Cc}/gu, '?');
      console.log(`${quoted.padEnd(32)}  ${words.made[made]}${made === 'throw' || made === 'waiting' ? thrown : ''}`);
    },
  });
  // Stop when the reader closes the pipe, as `head` does.
  process.stdout.once('error', () => source.stop());
  await source.ended;
}
