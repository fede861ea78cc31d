/** Times are in seconds, and pitches in hertz. */
export interface Note {
  readonly at: number;
  readonly lasts: number;
  readonly pitch: number;
  readonly slidesTo?: number;
  readonly voice: keyof typeof VOICES;
}

const VOICES = {
  bell: { wave: 'sine', gain: 0.5, attack: 0.004, held: 0, brightness: 8000 },
  knock: { wave: 'triangle', gain: 0.6, attack: 0.002, held: 0, brightness: 3000 },
  horn: { wave: 'sawtooth', gain: 0.22, attack: 0.03, held: 0.7, brightness: 1600 },
  hum: { wave: 'sawtooth', gain: 0.3, attack: 0.08, held: 0.85, brightness: 520 },
  engine: { wave: 'sawtooth', gain: 0.16, attack: 1.2, held: 0.6, brightness: 380 },
} as const;

/** Schedules notes into `out`, and returns how many seconds they take. */
export function playNotes(out: AudioNode, notes: readonly Note[]): number {
  const { context } = out;
  for (const { at, lasts, pitch, slidesTo = pitch, voice } of notes) {
    const { wave, gain, attack, held, brightness } = VOICES[voice];
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: wave });
    const level = new GainNode(context, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slidesTo, start + lasts);
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .setValueAtTime(gain, start + Math.max(attack, lasts * held))
      .exponentialRampToValueAtTime(0.001, start + lasts);
    tone
      .connect(new BiquadFilterNode(context, { frequency: brightness }))
      .connect(level)
      .connect(out);
    tone.start(start);
    tone.stop(start + lasts);
  }
  return Math.max(...notes.map(({ at, lasts }) => at + lasts));
}
