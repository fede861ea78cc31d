import { expect, test } from 'vitest';
import { holdUntilReply } from '../../../renderer/link/hold-until-reply';

const reply = (number) => ({ kind: 'reply', number, result: {} });

/** A line on which these calls have been made, numbered from 1. */
function after(...names) {
  const heard = [];
  const line = holdUntilReply({
    opened: (send) => names.forEach((name, at) => send({ number: at + 1, name })),
    received: ({ kind }) => heard.push(kind),
    closed: () => heard.push('closed'),
  });
  line.opened(() => undefined);
  return { heard, ...line };
}

test('the news of a command waits for its reply, and later news does not', () => {
  const { heard, received } = after('command');
  received({ kind: 'venue' });
  received({ kind: 'table' });
  expect(heard).toEqual([]);
  received(reply(1));
  received({ kind: 'echo' });
  expect(heard).toEqual(['venue', 'table', 'reply', 'echo']);
});

test('a slow question holds no news back', () => {
  const { heard, received } = after('league');
  received({ kind: 'table' });
  expect(heard).toEqual(['table']);
});

test('another call’s reply is never held, or later news would overtake it', () => {
  const { heard, received } = after('watch', 'command');
  received(reply(1));
  received({ kind: 'table' });
  expect(heard).toEqual(['reply']);
});

test('a line that drops gives up what it held, and starts afresh', () => {
  const { heard, received, closed } = after('command');
  received({ kind: 'table' });
  closed();
  received({ kind: 'role' });
  expect(heard).toEqual(['table', 'closed', 'role']);
});
