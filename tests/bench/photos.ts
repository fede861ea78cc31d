import fs from 'node:fs';
import path from 'node:path';
import jpeg from '@jimp/js-jpeg';
import { readPhoto } from '../../vision/look';
import { cut, greyOf } from '../../vision/picture';
import { realNetworks } from '../vision/model';
import { percentile } from './measure';

const part = (photo, x, y, width, height) =>
  cut(photo, { x, y, width: Math.round(width), height: Math.round(height), step: 1 });

/** Many of the dice are coloured ones whose pips vanished when the photos were made grey. */
function showsPips(photo, [, x, y, width, height]) {
  const { pixels } = part(photo, x, y, width * 0.4, height * 0.4);
  return percentile(pixels, 0.97) - percentile(pixels, 0.03) > 0.3;
}

/** The dice and two dice's width around them, which mostly leaves out the round feet of the light box. */
function roundDice(photo, dice) {
  const span = (axis, length) => [
    Math.max(0, Math.min(...dice.map((die) => die[axis] - 2 * die[3]))),
    Math.min(length, Math.max(...dice.map((die) => die[axis] + 2 * die[3]))),
  ];
  const [[left, right], [top, bottom]] = [span(1, photo.width), span(2, photo.height)];
  return part(photo, (left + right) / 2, (top + bottom) / 2, right - left, bottom - top);
}

/** A square of the table with no die in it, if there is one. */
function bareTable(photo, dice) {
  const places = [200, 440].flatMap((x) => [200, 440].map((y) => [x, y]));
  const free = places.find(([x, y]) => dice.every((die) => Math.max(Math.abs(die[1] - x), Math.abs(die[2] - y)) > 130));
  return free && part(photo, ...free, 200, 200);
}

/** Reads the photos of up to seven dice in the two series that `scripts/model/photos.py` keeps out of training. */
export async function* rows() {
  const folder = process.env.KNOBEL_PHOTOS;
  if (!folder) return console.log('Skipped: KNOBEL_PHOTOS names no folder of labelled photos.');
  const labels = fs.readFileSync(path.join(folder, 'labels.jsonl'), 'utf8').trimEnd().split('\n').map(JSON.parse);
  const networks = await realNetworks();
  const counts = {};
  for (const { file, dice } of labels.filter(({ file, dice }) => file.startsWith('IMG_') && dice.length <= 7)) {
    const photo = greyOf(jpeg().decode(fs.readFileSync(path.join(folder, 'photos', file))));
    const count = async (kind, picture, labelled) => {
      const [read, faces] = [
        await readPhoto(networks, picture),
        labelled
          .map(([face]) => face)
          .sort()
          .reverse(),
      ];
      const result = read === null ? 'unsure' : read.join() === faces.join() ? 'right' : 'wrong';
      if (result === 'wrong') console.log(`${kind}: ${file} is labelled ${faces.join('')}, and read ${read.join('')}.`);
      (counts[kind] ??= { right: 0, unsure: 0, wrong: 0 })[result]++;
    };
    const fromAbove = file.startsWith('IMG_2019');
    const bare = fromAbove && file.endsWith('.1.jpg') && bareTable(photo, dice);
    await count(fromAbove ? 'From above' : 'From the side', photo, dice);
    if (fromAbove && dice.every((die) => showsPips(photo, die))) await count('Clear', roundDice(photo, dice), dice);
    if (bare) await count('Bare table', bare, []);
  }
  for (const [kind, results] of Object.entries(counts))
    for (const [result, figure] of Object.entries(results))
      yield { what: `${kind}: ${result}`, figure, unit: 'photos' };
}
