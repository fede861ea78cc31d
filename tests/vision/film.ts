import fs from 'node:fs';
import path from 'node:path';
import { draw } from './scene';

function frameOf({ width, height, data }) {
  const frame = new Uint8ClampedArray(width * height * 1.5);
  for (let at = 0; at < width * height; at++) {
    const [red, green, blue] = [data[4 * at], data[4 * at + 1], data[4 * at + 2]];
    const quarter = width * height + (Math.floor(at / width) >> 1) * (width / 2) + ((at % width) >> 1);
    frame[at] = 16 + 0.257 * red + 0.504 * green + 0.098 * blue;
    frame[quarter] = 128 - 0.148 * red - 0.291 * green + 0.439 * blue;
    frame[quarter + (width * height) / 4] = 128 + 0.439 * red - 0.368 * green - 0.071 * blue;
  }
  return Buffer.concat([Buffer.from('FRAME\n'), Buffer.from(frame.buffer)]);
}

/**
 * A film for Chromium's fake camera: two frames that differ in their noise, played in a loop. The camera reads them from
 * the disk each time, so writing over them changes the scene, and a slow machine can't fall behind the film.
 */
export function filmIn(folder, size = { width: 640, height: 360 }) {
  const file = path.join(folder, 'tray.y4m');
  const head = Buffer.from(`YUV4MPEG2 W${size.width} H${size.height} F10:1 Ip A1:1 C420mpeg2\n`);
  const scene = (things, options) =>
    Buffer.concat([head, ...[1, 2].map((seed) => frameOf(draw(things, { ...size, ...options, seed })))]);
  const play = (bytes) => fs.writeFileSync(file, bytes, { flag: 'r+' });
  fs.writeFileSync(file, scene(''));
  return {
    /** The fake camera is named after its file. */
    label: file,
    flags: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${file}`],
    scene,
    play,
    show: (things, options) => play(scene(things, options)),
    takeAway: () => fs.renameSync(file, `${file}.away`),
    putBack: () => fs.renameSync(`${file}.away`, file),
  };
}
