let context: AudioContext | undefined;

const SIGNALS = {
  commit: { type: 'triangle', from: 1400, to: 700, seconds: 0.05, gain: 0.25 },
  refusal: { type: 'sawtooth', from: 130, to: 100, seconds: 0.35, gain: 0.2 },
} as const;

/** The click and the buzz that tell a bartender who isn't looking whether an entry went in. */
export function signal(what: keyof typeof SIGNALS): void {
  context ??= new AudioContext();
  const { type, from, to, seconds, gain } = SIGNALS[what];
  const end = context.currentTime + seconds;
  const tone = new OscillatorNode(context, { type, frequency: from });
  const level = new GainNode(context, { gain });
  tone.frequency.exponentialRampToValueAtTime(to, end);
  level.gain.linearRampToValueAtTime(0, end);
  tone.connect(level).connect(context.destination);
  tone.start();
  tone.stop(end);
}
