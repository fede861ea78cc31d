import { IncomingMessage } from 'node:http';

/**
 * Java's HTTP client and `curl --http2` offer an upgrade to HTTP/2, and Node would hand their requests to the WebSocket
 * door. `shouldUpgradeCallback` is the way to decline, but Node 20 lacks it.
 */
export class PlainUnlessWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {
    // Node stores its own verdict here, and then reads ours.
  }
}
