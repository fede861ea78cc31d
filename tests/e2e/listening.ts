/** Counts what a page really starts on the audio device, through reloads too. */
export async function listenTo(page) {
  const heard = { tones: 0, files: 0 };
  await page.exposeFunction('heard', (what) => heard[what]++);
  const tap = () => {
    for (const [what, { prototype }] of [
      ['tones', globalThis.OscillatorNode],
      ['files', globalThis.AudioBufferSourceNode],
    ]) {
      const { start } = prototype;
      prototype.start = function (...when) {
        globalThis.heard(what);
        start.apply(this, when);
      };
    }
  };
  await page.addInitScript(tap);
  await page.evaluate(tap);
  // A browser makes no sound before its first key.
  await page.keyboard.press('x');
  return heard;
}

/** A tenth of a second of silence. */
export function wav() {
  const samples = 800;
  const file = Buffer.alloc(44 + samples, 128);
  file.write('RIFF____WAVEfmt ', 0);
  file.writeUInt32LE(36 + samples, 4);
  [16, 0x10001, 8000, 8000, 0x80001].forEach((field, at) => file.writeUInt32LE(field, 16 + at * 4));
  file.write('data', 36);
  file.writeUInt32LE(samples, 40);
  return file;
}
