import type { IpcMainEvent, WebContents } from 'electron';
import { OPERATOR } from '../../protocol/roles';
import { logLines } from '../../text/log-lines';
import { openSession, type Session, type SessionHost } from '../host/session';
import { CHANNEL } from './channel';
import type { EarlyCalls } from './first-window';
import { isOwnPage } from './origin';

function isFromOwnPage({ sender, senderFrame }: IpcMainEvent): boolean {
  return senderFrame === sender.mainFrame && isOwnPage(senderFrame.url);
}

/** The door for the desktop's own windows. */
export function acceptPages(host: SessionHost, listen: EarlyCalls): void {
  const sessions = new WeakMap<WebContents, Session>();

  const open = (page: WebContents): Session => {
    const session = openSession(host, OPERATOR, (message) => {
      if (!page.isDestroyed() && !page.isCrashed()) page.send(CHANNEL, JSON.stringify(message));
    });
    sessions.set(page, session);
    page.once('destroyed', session.close);
    return session;
  };

  listen((event, call) => {
    if (isFromOwnPage(event)) (sessions.get(event.sender) ?? open(event.sender)).receive(call);
    else console.warn(logLines.foreignPage);
  });
}
