import { openSession } from '../../electron/host/session';

/** A screen's end of a session. `messages` holds what was pushed to it. */
export function page(pub, role = { kind: 'operator' }) {
  const messages = [];
  const { receive, close } = openSession(pub.host, role, (message) => messages.push(message));
  const call = (name, input) => {
    receive({ number: 1, name, input });
    return messages.pop().result;
  };
  return { messages, call, close };
}

/** One call that may take a while, on a screen of its own. */
export function asking(pub, name, input = {}, role = { kind: 'operator' }) {
  return new Promise((resolve) => {
    const session = openSession(pub.host, role, (message) => {
      if (message.kind !== 'reply') return;
      session.close();
      resolve(message.result);
    });
    session.receive({ number: 1, name, input });
  });
}
