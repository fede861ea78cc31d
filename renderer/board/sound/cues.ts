import type { Cue } from '../../../protocol/venue';
import type { Note } from './notes';

export type Signal = 'commit' | 'refusal' | 'tumble';

/** A run of notes, each as semitones from the A below middle C and a length in seconds. */
function tune(voice: Note['voice'], from: number, ...steps: (readonly [semitones: number, lasts: number])[]): Note[] {
  return steps.map(([semitones, lasts], step) => ({
    voice,
    at: steps.slice(0, step).reduce((time, [, earlier]) => time + earlier, from),
    lasts: voice === 'bell' ? lasts + 0.5 : lasts,
    pitch: 220 * 2 ** (semitones / 12),
  }));
}

function slide(voice: Note['voice'], at: number, lasts: number, pitch: number, slidesTo: number): Note {
  return { voice, at, lasts, pitch, slidesTo };
}

function knocks(...times: number[]): Note[] {
  return times.map((at, step) => slide('knock', at, 0.07, 420 + 60 * (step % 3), 180));
}

/** Two slightly detuned engines, which throb and drop in pitch as they pass. */
const FLY_PAST = [slide('engine', 0, 4.2, 74, 62), slide('engine', 0, 4.2, 77, 64)];

/** The built-in sounds. The hum's melody is original, not the film's theme. */
export const CUES: Readonly<Record<Cue | Signal, readonly Note[]>> = {
  commit: [slide('knock', 0, 0.05, 1400, 700)],
  refusal: [slide('horn', 0, 0.35, 130, 100)],
  tumble: [0.05, 0.13, 0.18, 0.28, 0.33, 0.45, 0.52].map((at, step) =>
    slide('knock', at, 0.04, 1500 + 370 * (step % 3), 600),
  ),
  hum: [...FLY_PAST, ...tune('hum', 0.4, [-7, 0.7], [-4, 0.35], [-2, 0.7], [-4, 0.35], [-9, 0.5], [-7, 1.1])],
  aus: tune('bell', 0, [15, 0.12], [19, 0.12], [22, 0.12], [27, 0.6]),
  julie: [slide('horn', 0, 0.25, 260, 230), slide('horn', 0.3, 0.6, 215, 130)],
  upset: [slide('horn', 0, 0.4, 150, 420), ...tune('horn', 0.45, [9, 0.15], [3, 0.5])],
  'play-off': [...knocks(0, 0.1, 0.2, 0.3, 0.4, 0.5), ...tune('bell', 0.65, [22, 0.4])],
  paid: knocks(0.55, 0.66, 0.78),
  leg: [...knocks(0, 0.09), ...tune('horn', 0.2, [-2, 0.25], [-9, 0.6])],
  final: tune('horn', 0, [-2, 0.2], [5, 0.2], [3, 0.2], [10, 0.8]),
  gin: [...tune('bell', 0, [38, 0.2]), ...[0.4, 0.58, 0.76].map((at) => slide('knock', at, 0.14, 160, 330))],
  warning: tune('bell', 0, [17, 0.18], [17, 0.3]),
  'mugs-away': tune('bell', 0, [31, 0.14], [34, 0.4]),
  beer: tune('bell', 0, [24, 0.35], [24, 0.35], [24, 1]),
  greeting: [...tune('bell', 0, [36, 0.07], [39, 0.07], [34, 0.2]), ...tune('horn', 0.35, [3, 0.18], [7, 0.6])],
};
