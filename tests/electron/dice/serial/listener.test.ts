import { expect, onTestFinished, test, vi } from 'vitest';
import { DiceListener } from '../../../../electron/dice/serial/listener';

/** All that a table waiting for three dice is told. A step is a line, a wait in milliseconds, or a function. */
async function heard(steps) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const news = [];
  const tell = (what, made) => news.push(what) && made;
  const listener = new DiceListener('port', {
    wanted: () => 3,
    thrown: (dice, { doubt }) => tell(dice.join('') + (doubt ? ` ${doubt}?` : ''), 'throw'),
    cocked: () => tell('cocked', 'cocked'),
    connected: (fault) => tell(fault?.code ?? 'connected'),
    remark: ({ kind, dice }) => tell(dice ? `${kind} ${dice.join('')}` : kind),
    gathered: () => undefined,
    line: () => undefined,
  });
  listener.opened();
  vi.advanceTimersByTime(1000);
  for (const step of steps) {
    if (typeof step === 'number') vi.advanceTimersByTime(step);
    else await (typeof step === 'string' ? listener.received(Buffer.from(`${step}\n`)) : step(listener));
  }
  return news.slice(1).join(', ');
}

const part = (text) => (listener) => listener.received(Buffer.from(text));
const unplug = (listener) => listener.lost({ code: 'unplugged' });
const plugIn = (listener) => listener.opened();
const unplugDuring = (text) => (listener) => Promise.all([part(text)(listener), unplug(listener)]);
const [SHAKE, REST, MOVE] = ['STATUS:SHAKING', 'STATUS:THROWN', 'Roll state: ROLLING value: 2'];
const BOOT = ['ets Jun  8 2016 00:22:57', 'rst:0x1 (POWERON_RESET),boot:0x13', 'KNOBEL 1 tray'];

test.each([
  ['a line in pieces is one throw', [part('RO'), part('LL 6 3'), 900, ' 3'], '633'],
  ['lines that come at once are each read', ['ROLL 6 3 3\r\nCOCKED\rROLL 1 2 3'], '633, cocked, 123'],
  ['readings while shaking are not throws', [SHAKE, '1,2,3', 3000, '4,5,6', REST, '2,2,1'], '221'],
  ['a repeating tray gives one throw', ['3,1,6', 1900, '3,1,6', 1900, 'PING', '3,1,6'], '316'],
  ['a repeat after two seconds of silence is in doubt', ['3,1,6', 2000, '3,1,6'], '316, 316 again?'],
  ['a repeat counts after shaking', ['3,1,6', SHAKE, REST, '3,1,6', '3,1,6'], '316, 316'],
  ['a repeat counts after motion', ['3,1,6', MOVE, '3,1,6'], '316, 316'],
  ['a repeat does not count after a quick reset', ['3,1,6', ...BOOT, 500, '3,1,6'], '316, reset'],
  ['other faces count at once', ['3,1,6', '3,1,5'], '316, 315'],
  ['two ROLLs are always two', ['ROLL 6 3 3', 'ROLL 6 3 3'], '633, 633'],
  ['a stuck COCKED counts once', ['COCKED', 1900, 'COCKED', 1900, 'COCKED'], 'cocked'],
  ['each throw can be cocked', ['COCKED', 'ROLL 1 2 3', 'COCKED', 2000, 'COCKED'], 'cocked, 123, cocked, cocked'],
  ['single dice are gathered', ['Dice: 4', 2400, 'Dice: 2', 2400, 'Dice: 4', 9000], '424'],
  ['equal single dice are gathered, in doubt', ['4', '4', '4', '4'], '444 unnamed?'],
  ['a tray that repeats die by die gives one throw', [...'316316316', ...'255255'], '316, 255 unnamed?'],
  ['an incomplete throw is dropped after five seconds', ['4', 4000, '2', 1000, ...'135'], 'incomplete 42, 135'],
  ['each throw has its own five seconds', ['4', 4000, '2', '1', '5', 4000, '5', '3'], '421, 553 unnamed?'],
  ['shaking drops an incomplete throw', ['4', SHAKE, REST, ...'135'], 'incomplete 4, 135'],
  ['COCKED drops an incomplete throw', ['4', 'COCKED', ...'135'], 'incomplete 4, cocked, 135'],
  ['a seven is shown as a misread', ['ROLL 7 1 1', '115200'], 'misread'],
  ['an over-long line is dropped', ['ROLL 1 1 1'.padEnd(257), 'ROLL 6 3 3'], '633'],
  ['starting up is no news', [...BOOT, 'ROLL 6 3 3'], '633'],
  ['a reset in play is told once', ['ROLL 6 3 3', ...BOOT], '633, reset'],
  ['a reset ends shaking', [SHAKE, 9000, ...BOOT, '1,2,3'], 'reset, 123'],
  ['a device without PING may be silent', ['ROLL 6 3 3', 60_000], '633'],
  ['any line is a sign of life', ['PING', 4900, 'READY', 4900, 'PING', 4900], ''],
  ['five seconds of silence after PING are a fault', ['PING', 5000, 'READY', 5000], 'silent, connected, silent'],
  ['silence discards a half line', ['PING', part('ROLL 6 3'), 5000, '', 'ROLL 1 2 3'], 'silent, connected, 123'],
  ['an unplug discards a half line', [part('ROLL 6 3'), unplug, plugIn, 100, ''], 'unplugged, connected'],
  ['the tail of a line is no throw', [unplug, plugIn, '3 3', '1 2 3'], 'unplugged, connected, 123'],
  ['an unplugged device is not also silent', ['PING', unplug, 9000], 'unplugged'],
  ['nothing is heard after an unplug', [unplugDuring('ROLL 1 2 3\nPING\nROLL 4 5 6\n'), 9000], '123, unplugged'],
])('%s', async (_, steps, expected) => {
  expect(await heard(steps)).toBe(expected);
});
