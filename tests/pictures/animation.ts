import fs from 'node:fs';
import png from '@jimp/js-png';
import gifenc from 'gifenc';

const FRAME_MS = 120;
const UNCHANGED = 255;

/** Films a page while `play` runs, and saves it as a GIF. Each frame holds only what has changed. */
export async function saveAnimation(page, file, play) {
  const shots = [];
  let playing = true;
  const played = play().finally(() => (playing = false));
  while (playing) {
    const [bytes] = await Promise.all([page.screenshot(), page.waitForTimeout(FRAME_MS)]);
    shots.push({ bytes, time: performance.now() });
  }
  await played;

  const frames = await Promise.all(shots.map(({ bytes }) => png().decode(bytes)));
  const pixels = frames.map(({ data }) => new Uint8Array(data));
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(pixels.filter((_, at) => at % 8 === 0))), UNCHANGED);
  const gif = gifenc.GIFEncoder();
  let before = [];
  for (const [at, { width, height }] of frames.entries()) {
    const now = gifenc.applyPalette(pixels[at], palette);
    const delay = (shots[at + 1]?.time ?? shots[at].time + 1500) - shots[at].time;
    const changes = now.map((colour, pixel) => (colour === before[pixel] ? UNCHANGED : colour));
    const shown = { delay, dispose: 1, transparent: true, transparentIndex: UNCHANGED };
    gif.writeFrame(changes, width, height, { ...shown, palette: at === 0 ? [...palette, [0, 0, 0]] : undefined });
    before = now;
  }
  gif.finish();
  fs.writeFileSync(file, gif.bytes());
}
