import { IncomingMessage } from 'node:http';

/** Ignores the HTTP/2 upgrade that Java and `curl --http2` offer. Node 20 lacks `shouldUpgradeCallback` for this. */
export class PlainUnlessWebSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(_offered: boolean) {
    // Node assigns this property. Ignore that, so that the getter decides.
  }
}
