import type { DiceStatus } from '../../dice/status';
import type { Message, Output, Venue } from '../../../protocol/messages';
import type { Role } from '../../../protocol/roles';

/** As much as it takes to draw a board and, for a scorer, to start a game. Notices name files. */
function venueFor(role: Role, venue: Venue): Venue {
  const media = Object.fromEntries(Object.entries(venue.media).map(([slot, file]) => [slot, { ...file, name: '' }]));
  const houseRules = role.kind === 'scorer' ? venue.houseRules : [];
  return { ...venue, houseRules, media, notices: [], kiosk: { on: false, locked: false } };
}

/** A device's faults name its port. */
function deviceFor(status: DiceStatus | null): DiceStatus | null {
  return status && { ...status, fault: null, remark: status.remark?.kind === 'fault' ? null : status.remark };
}

function isWatched(result: object): result is Output<'watch'> {
  return 'venue' in result;
}

function isVenue(result: object): result is Venue {
  return 'preferences' in result;
}

/** One push goes to hundreds of watchers, and is then turned into text only once. */
const forWatchers = new WeakMap<Message, Message>();

function venuePushFor(role: Role, push: Extract<Message, { kind: 'venue' }>): Message {
  if (role.kind !== 'watcher') return { ...push, venue: venueFor(role, push.venue) };
  const told = forWatchers.get(push) ?? { ...push, venue: venueFor(role, push.venue) };
  forWatchers.set(push, told);
  return told;
}

/** A message as a screen on the network may see it. */
export function discreetly(role: Role, message: Message): Message {
  if (message.kind === 'venue') return venuePushFor(role, message);
  if (message.kind === 'dice') return { ...message, status: deviceFor(message.status) };
  if (message.kind !== 'reply') return message;
  const { result } = message;
  if (isWatched(result))
    return { ...message, result: { ...result, venue: venueFor(role, result.venue), device: deviceFor(result.device) } };
  return isVenue(result) ? { ...message, result: venueFor(role, result) } : message;
}
