import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineSplitter } from '../../../../electron/dice/serial/lines';
import { meaningOf } from '../../../../electron/dice/serial/protocol';

/** A throw as its digits, and whatever has no effect on play as `ignore`. */
function takenFor(line) {
  const { kind, dice } = meaningOf(line);
  return dice?.join('') ?? (['boot', 'motion', 'misread', 'other'].includes(kind) ? 'ignore' : kind);
}

const LINES = [
  ['ROLL 6 3 3', '633'],
  ['ROLL 4', '4'],
  ['roll 2 5', '25'],
  ['COCKED', 'cocked'],
  ['PING', 'alive'],
  ['KNOBEL 1 corner table', 'hello'],
  ['3,1,6', '316'],
  ['3 1 6', '316'],
  ['3;1;6', '316'],
  ['1,2,3                    ', '123'],
  ['DICE:3,1,6', '316'],
  ['Dice: 4', '4'],
  ['{"dice":[5,5,2]}', '552'],
  ['\ufeffROLL 1 1 4', '114'],
  ['🎲 Result: 4', '4'],
  ['Roll state: ON_FACE value: 4', '4'],
  ['✅ STABLE: 3 (xyz: 0,64,-2)', '3'],
  ['5', '5'],
  ['STATUS:SHAKING', 'shaking'],
  ['STATUS:THROWN', 'settled'],
  ['Roll state: ROLLING value: 2', 'ignore'],
  ['READY', 'ignore'],
  ['', 'ignore'],
  ['PIPS 11', 'ignore'],
  ['ets Jun  8 2016 00:22:57', 'ignore'],
  ['rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)', 'ignore'],
  [' ets Jan  8 2013,rst cause:2, boot mode:(3,6)', 'ignore'],
  ['mode:DIO, clock div:1', 'ignore'],
  ['Battery: 4', 'ignore'],
  ['ROLL 7 1 1', 'ignore'],
  ['ROLL 0', 'ignore'],
  ['ROLL 1 2 3 4', 'ignore'],
  ['ROLL 2.5', 'ignore'],
  ['ROLL -3', 'ignore'],
];

test.each(LINES)('%j is taken for %s', (line, meaning) => {
  expect(takenFor(line)).toBe(meaning);
});

test.each([
  ['[12:04:31] Roll state: ON_FACE value: 2', '2'],
  ['📥 GoDice [53 C1 00 02] ✅ STABLE: 5 (xyz: -63,0,2)', '5'],
  ['📥 GoDice [4D 53 C1 00 02] ✅ STABLE: 5 (xyz: -63,0,2)', 'placed'],
  ['📥 GoDice [54 53 D0 20 02] ✅ STABLE: 5 (xyz: -48,32,2)', 'crooked'],
  ['NOT STABLE: 5', 'ignore'],
  ['[wifi] Result: 1', 'ignore'],
])('from a bridge, %j is taken for %s', (line, meaning) => {
  expect(takenFor(line)).toBe(meaning);
});

test.each(['ROLL', 'ROLL 633', 'ROLL 6 3 3 ok', 'TROLL 6 3 3', '3,,1', '3,1,', '06', 'ROLL 6\0', 'NOT COCKED', '６'])(
  '%j is near a known form, and is ignored',
  (line) => {
    expect(takenFor(line)).toBe('ignore');
  },
);

function linesOf(...chunks) {
  const cutter = new LineSplitter();
  return chunks.flatMap((chunk) => cutter.cut(Buffer.from(chunk)));
}

test('a line ends in LF, CRLF or CR, and is nothing until then', () => {
  expect(linesOf('a\nb\r', '\nc\rd')).toEqual(['a', 'b', 'c']);
});

test('a line may have 256 bytes, and no part of a longer one is read', () => {
  const full = 'ROLL 6 3 3'.padEnd(256);
  expect(linesOf(`${full}\r\n${full} \n`, 'ü'.repeat(128), 'ROLL 1 1 1\nPING\n')).toEqual([full, null, null, 'PING']);
});

const piece = fc.oneof(
  fc.constantFrom(...LINES.map(([line]) => Buffer.from(line))),
  fc.constantFrom(...['\n', '\r\n', '\r'].map((end) => Buffer.from(end))),
  fc.string({ unit: fc.constantFrom(...'0123456789 ,;.-\n') }).map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 400, size: 'max' }),
);
const stream = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => Buffer.concat(pieces));
const readingsOf = (chunks) => linesOf(...chunks).map((line) => line && meaningOf(line));

test('any bytes, however they are cut up, give the same readings, and only ever real dice', () => {
  let throws = 0;
  const sizes = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1 });
  const property = fc.property(stream, sizes, (bytes, lengths) => {
    const chunks = [];
    for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
      chunks.push(bytes.subarray(at, at + lengths[chunks.length % lengths.length]));
    const readings = readingsOf([bytes]);
    expect(readingsOf(chunks)).toEqual(readings);
    expect(readingsOf(Array.from(bytes, (byte) => [byte]))).toEqual(readings);
    for (const { dice } of readings.filter((reading) => reading?.dice)) {
      expect(dice.join()).toMatch(/^[1-6](,[1-6]){0,2}$/);
      throws++;
    }
  });
  fc.assert(property, { seed: 633, numRuns: 400 });
  expect(throws).toBeGreaterThan(100);
});
