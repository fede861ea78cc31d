import { z } from 'zod';
import { isFailure, type Failure } from '../../protocol/failure';
import { publicNews, type Message, type News, type Push } from '../../protocol/messages';
import { parse } from '../../protocol/parse';
import { isAtThePc, type Role } from '../../protocol/roles';
import type { Broadcast } from './broadcast';
import { dispatch, type Caller, type Handlers } from './handlers';
import { KioskAccess } from './kiosk/access';
import type { Kiosk } from './kiosk/kiosk';
import type { StoredDevice } from './sharing/format';
import type { Pairing } from './sharing/pairing';
import type { SpeakerPicker } from './venue/speakers';

/** One page's connection to the host, the same over IPC and WebSocket. */
export interface Session {
  /** With `refusal`, the call is not run and gets that as its answer. */
  readonly receive: (call: unknown, refusal?: Failure) => void;
  readonly close: () => void;
}

export interface SessionHost {
  readonly handlers: Handlers;
  readonly broadcast: Broadcast;
  readonly pairing: Pairing;
  readonly kiosk: Kiosk;
  readonly speakers: SpeakerPicker;
}

/** One push goes to hundreds of watchers. They share one copy, so that it is turned into text only once. */
const forWatchers = new WeakMap<News, News | null>();

function onTheNetwork(news: News, role: Role): News | null {
  if (role.kind !== 'watcher') return publicNews(news, role);
  if (!forWatchers.has(news)) forWatchers.set(news, publicNews(news, role));
  return forWatchers.get(news) ?? null;
}

const callSchema = z.object({ number: z.int(), name: z.string(), input: z.unknown() });

/** `given` is the connection's initial role, which a token may raise. `from` is the caller's address. */
export function openSession(
  host: SessionHost,
  given: Role,
  deliver: (message: Message) => void,
  from = 'this PC',
): Session {
  const watched = { table: 0, wall: false };
  let toldPercent: number | null = null;
  const echoing = new Set<number>();
  let showsCode = false;
  let paired: { readonly device: StoredDevice; readonly leave: () => void } | null = null;

  const role = (): Role => (paired && !isAtThePc(given) ? host.pairing.roleOf(paired.device) : given);
  const send = (news: News): void => {
    const allowed = isAtThePc(given) ? news : onTheNetwork(news, role());
    if (allowed) deliver(allowed);
  };
  const wants = (push: Push): boolean =>
    push.kind === 'wall' ? watched.wall : !('id' in push) || push.id === watched.table;
  const listener = (push: Push): void => {
    if (push.kind === 'sharing' && paired && role().kind === 'watcher') become(null);
    if (wants(push)) send(push);
  };
  const become = (device: StoredDevice | null): void => {
    const was = paired;
    paired = null;
    was?.leave();
    endEchoes();
    paired = device && { device, leave: host.pairing.markConnected(device) };
    send({ kind: 'role', role: role() });
  };
  const stopListening = host.broadcast.listen(listener);
  const endEchoes = (): void => {
    for (const id of echoing) host.broadcast.push({ kind: 'echo', id, echo: null }, listener);
    echoing.clear();
    showsCode = false;
    host.pairing.shown.endAllOf(caller);
  };
  const speak = (speaking: boolean): void => send({ kind: 'speaker', speaking });
  const caller: Caller = {
    from,
    become,
    access: new KioskAccess(host.kiosk, role, (unlocked) => send({ kind: 'pass', unlocked })),
    watch: (table) => {
      endEchoes();
      watched.table = table;
    },
    watchWall: (watching) => (watched.wall = watching),
    progress: (share) => {
      const percent = Math.floor(share * 100);
      if (percent !== toldPercent) send({ kind: 'progress', percent: (toldPercent = percent) });
    },
    offerSound: (offer) => {
      if (offer) host.speakers.offer(speak, offer);
      else host.speakers.withdraw(speak);
    },
    echo: (id, echo) => {
      const showedCode = showsCode;
      showsCode = echo.sheet?.kind === 'phone';
      if (showedCode && !showsCode) host.pairing.shown.endAllOf(caller);
      echoing.add(id);
      host.broadcast.push({ kind: 'echo', id, echo }, listener);
    },
  };
  return {
    receive: (message, refusal) => {
      const call = parse(callSchema, message);
      const reply = (result: object): void =>
        deliver({ kind: 'reply', number: isFailure(call) ? null : call.number, result });
      const result = isFailure(call) ? call : (refusal ?? dispatch(host.handlers, caller, call.name, call.input));
      if (result instanceof Promise) void result.then(reply);
      else reply(result);
    },
    close: () => {
      stopListening();
      host.speakers.withdraw(speak);
      endEchoes();
      paired?.leave();
    },
  };
}
