import { expect, test } from 'vitest';
import { CALLS } from '../../protocol/calls';
import { publicVenue } from '../../protocol/venue';
import { asking } from '../electron/page';
import { Pub } from '../electron/pub';

test('these are all the calls that the network may make', () => {
  const open = (least) =>
    Object.keys(CALLS)
      .filter((name) => CALLS[name].role === least)
      .sort()
      .join(' ');
  expect(open('watcher')).toBe(
    'bestHands hall identify lock log media offerSound pair review sayings standings takings tonight tournament watch watchWall',
  );
  expect(open('scorer')).toBe(
    'command discardReading echo hurry leaveLetters pauseDice preview regulars setEntryMode viewAfterLeave viewBefore',
  );
});

test('a field that is not declared public stays off the network', () => {
  const { venue } = new Pub().host;
  expect(publicVenue({ ...venue, secret: 1 }, { kind: 'watcher' })).toEqual(venue);
});

test('a change names its field when it is wrong, and leaves the other settings alone', async () => {
  const pub = new Pub();
  await asking(pub, 'setMachine', { startAtLogin: true });
  expect(await asking(pub, 'setMachine', { sharing: 1 })).toMatchObject({
    detail: expect.stringMatching(/^sharing must/),
  });
  await asking(pub, 'setMachine', { page: 'board' });
  expect(pub.host.settings.current.machine).toMatchObject({ startAtLogin: true, page: 'board', sharing: false });
});
