import type { Bridge, Call, Message } from '../../electron/host/messages';

declare global {
  interface Window {
    /** Present in the desktop app alone. */
    readonly knobel?: Bridge;
  }
}

export interface Line {
  readonly opened: (send: (call: Call) => void) => void;
  readonly received: (message: Message) => void;
  readonly closed: () => void;
}

/** Connects to the host, and keeps connecting. */
export type Transport = (line: Line) => void;

const RETRY_MS = 1000;

function overWebSocket(line: Line): void {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/api/link`);
  socket.onopen = () => {
    line.opened((call) => socket.send(JSON.stringify(call)));
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    line.received(JSON.parse(data) as Message);
  };
  socket.onclose = () => {
    line.closed();
    setTimeout(overWebSocket, RETRY_MS, line);
  };
}

export function connect(line: Line): void {
  if (!window.knobel) {
    overWebSocket(line);
    return;
  }
  window.knobel.receive(line.received);
  line.opened(window.knobel.send);
}
