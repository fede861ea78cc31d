import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { Grey } from './picture';

// The networks were trained with these five: see scripts/model/samples.py.
export const STRIDE = 8;
export const USUAL_SIZE = 32;
export const CROP = 48;
export const CROP_PER_SIZE = 1.25;
export const OVERVIEW = 96;

/** Takes pictures of one size, and returns the scores of each in turn. */
export type Network = (pictures: readonly [Grey, ...Grey[]]) => Promise<Float32Array>;

export interface Networks {
  /** Finds where dice may be. */
  readonly finder: Network;
  /** Reads the top face of one. */
  readonly reader: Network;
  /** Spots a hand, cup, glass or mat. */
  readonly spotter: Network;
}

export type ModelFile = keyof Networks | 'runtime';

async function networkOf(model: Uint8Array): Promise<Network> {
  const session = await InferenceSession.create(model);
  return async (pictures) => {
    const [{ width, height }] = pictures;
    const all = new Float32Array(pictures.length * width * height);
    for (const [at, { pixels }] of pictures.entries()) all.set(pixels, at * width * height);
    const { scores } = await session.run({ grey: new Tensor(all, [pictures.length, 1, height, width]) });
    return scores?.data as Float32Array;
  };
}

export async function loadNetworks(bytesOf: (file: ModelFile) => Promise<Uint8Array>): Promise<Networks> {
  env.wasm.numThreads = 1;
  env.wasm.wasmBinary = await bytesOf('runtime');
  const load = async (name: keyof Networks): Promise<Network> => networkOf(await bytesOf(name));
  return { finder: await load('finder'), reader: await load('reader'), spotter: await load('spotter') };
}

/** Turns a network's score into a chance. */
export function chance(score: number): number {
  return 1 / (1 + Math.exp(-score));
}
