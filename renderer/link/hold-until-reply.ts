import type { Message } from '../../protocol/messages';
import type { Connection } from './transport';

/** Holds a command's updates until its reply arrives, so no key is handled in between and the page renders once. */
export function holdUntilReply(connection: Connection): Connection {
  const commands = new Set<number | null>();
  const held: Message[] = [];
  const release = (): void => held.splice(0).forEach(connection.received);
  return {
    opened: (send) =>
      connection.opened((call) => {
        if (call.name === 'command') commands.add(call.number);
        send(call);
      }),
    received: (message) => {
      held.push(message);
      if (message.kind === 'reply') commands.delete(message.number);
      if (message.kind === 'reply' || commands.size === 0) release();
    },
    closed: () => {
      commands.clear();
      release();
      connection.closed();
    },
  };
}
