import type { Bridge, Call, Message } from '../../protocol/messages';

declare global {
  interface Window {
    /** Present only in the desktop app. */
    readonly knobel?: Bridge;
  }
}

export interface Connection {
  readonly opened: (send: (call: Call) => void) => void;
  readonly received: (message: Message) => void;
  readonly closed: () => void;
}

/** Connects to the host, and reconnects whenever the connection drops. */
export type Transport = (connection: Connection) => void;

const RETRY_MS = 1000;
/** The host sends a heartbeat every three seconds, but a media download can delay it. */
const SILENCE_MS = { usual: 10_000, fetching: 90_000 };
/** Wi-Fi can drop without closing the socket; a local connection can't. */
const MAY_FALL_SILENT = !['127.0.0.1', 'localhost', '[::1]'].includes(location.hostname);

function overWebSocket(connection: Connection): void {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/link`);
  const files = new Set<number | null>();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const giveUp = (): void => {
    clearTimeout(watchdog);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    connection.closed();
    setTimeout(overWebSocket, RETRY_MS, connection);
  };
  const wait = (): void => {
    clearTimeout(watchdog);
    if (MAY_FALL_SILENT) watchdog = setTimeout(giveUp, files.size > 0 ? SILENCE_MS.fetching : SILENCE_MS.usual);
  };
  socket.onopen = () => {
    connection.opened((call) => {
      socket.send(JSON.stringify(call));
      if (call.name !== 'media') return;
      files.add(call.number);
      wait();
    });
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as Message;
    if (message.kind === 'reply') files.delete(message.number);
    wait();
    connection.received(message);
  };
  socket.onclose = giveUp;
  wait();
}

export function connect(connection: Connection): void {
  if (!window.knobel) {
    overWebSocket(connection);
    return;
  }
  window.knobel.receive((json) => connection.received(JSON.parse(json) as Message));
  connection.opened(window.knobel.send);
}

/** The table that the page's address names. */
export function tableAsked(): number {
  return Number(/[?&]table=([^&]+)/.exec(location.search)?.[1] ?? 1);
}
