import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/checkout/paths.js';

const read = (...parts) => fs.readFileSync(path.join(root, ...parts), 'utf8').replaceAll('\r', '');

test('each bundled font’s licence is among the files that are shipped', () => {
  const fonts = Object.keys(JSON.parse(read('package.json')).devDependencies).filter((name) =>
    name.startsWith('@fontsource/'),
  );
  const shipped = fs.readdirSync(path.join(root, 'resources/licences')).map((name) => read('resources/licences', name));
  expect(shipped).toEqual(expect.arrayContaining(fonts.map((font) => read('node_modules', font, 'LICENSE'))));
});

test.each(['licences/Dice model.txt', 'model/finder.onnx', 'model/reader.onnx', 'model/spotter.onnx'])(
  '%s credits the photos',
  (file) => {
    expect(read('resources', file)).toMatch(/Rune55, version 3.*(CC BY|Attribution) 4\.0/s);
  },
);
