import type { Topic } from './call';
import type { CallName, Input } from './calls';
import { publicStatus, type DiceStatus } from './dice';
import type { Role } from './roles';
import { publicEcho, type Answer, type Echo, type WallTable } from './table';
import { publicVenue, type Venue } from './venue';

/** From a page. `number` pairs the call with its reply. */
export interface Call<Name extends CallName = CallName> {
  readonly number: number;
  readonly name: Name;
  readonly input: Input<Name>;
}

export interface Reply {
  readonly kind: 'reply';
  readonly number: number | null;
  /** The call's output, or a failure. */
  readonly result: object;
}

export type Push =
  | ({ readonly kind: 'table'; readonly id: number } & Answer)
  | { readonly kind: 'echo'; readonly id: number; readonly echo: Echo | null }
  | { readonly kind: 'dice'; readonly id: number; readonly status: DiceStatus | null }
  | { readonly kind: 'wall'; readonly table: WallTable }
  | { readonly kind: Topic }
  | { readonly kind: 'venue'; readonly venue: Venue };

/** To a page. */
export type Message =
  | Reply
  | Push
  | { readonly kind: 'speaker'; readonly speaking: boolean }
  | { readonly kind: 'pass'; readonly unlocked: boolean }
  | { readonly kind: 'role'; readonly role: Role }
  /** How far the page's own backup or restore has got. */
  | { readonly kind: 'progress'; readonly percent: number }
  /** A heartbeat, to show that the connection is alive. */
  | { readonly kind: 'beat' };

/** All that the desktop's preload script gives a page. */
export interface Bridge {
  readonly send: (call: Call) => void;
  /** A `Message` comes as JSON, since the bridge takes many times longer to copy it field by field. */
  readonly receive: (listener: (json: string) => void) => void;
}

export type News = Exclude<Message, Reply>;

const unchanged = (message: News): News => message;

/** Filters each kind of message for screens on the network. Replies are filtered by their call's `network`. */
const ON_THE_NETWORK: { readonly [Kind in News['kind']]: (message: News & { kind: Kind }, role: Role) => News | null } =
  {
    venue: ({ kind, venue }, role) => ({ kind, venue: publicVenue(venue, role) }),
    dice: ({ kind, id, status }) => ({ kind, id, status: publicStatus(status) }),
    echo: ({ kind, id, echo }) => ({ kind, id, echo: publicEcho(echo) }),
    sharing: () => null,
    pass: () => null,
    progress: () => null,
    table: unchanged,
    wall: unchanged,
    records: unchanged,
    tournament: unchanged,
    speaker: unchanged,
    role: unchanged,
    beat: unchanged,
  };

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- It ties the message to its row.
export function publicNews<Kind extends News['kind']>(message: News & { kind: Kind }, role: Role): News | null {
  return ON_THE_NETWORK[message.kind](message, role);
}
