import path from 'node:path';
import { createJimp } from '@jimp/core';
import jpeg from '@jimp/js-jpeg';
import png from '@jimp/js-png';
import type { Faces } from '../../engine/types';
import { MEGABYTES } from '../../protocol/limits';
import { textFor } from '../../text/languages';
import { terminal } from '../../text/terminal';
import { readPhoto } from '../../vision/look';
import { loadNetworks, type ModelFile } from '../../vision/networks';
import { greyOf, type Grey } from '../../vision/picture';
import { namesIn, readFileAsync, sizeOf } from '../files/disk';
import { causeOf, codeOf, UserError } from '../files/errors';
import { print, printJson, warn } from './print';
import { venueLocale } from './venue-locale';

const Jimp = createJimp({ formats: [jpeg, png] });
/** Enough for a phone's largest photos. */
const JPEG_LIMITS = { maxResolutionInMP: 210, maxMemoryUsageInMB: 4096 };

/** The pages' own copies are used, so that a package holds the runtime once. Their names end in a hash. */
function modelFile(pages: string, file: ModelFile): Promise<Uint8Array> {
  const assets = path.join(pages, 'assets');
  const name = namesIn(assets).find((each) =>
    file === 'runtime' ? each.endsWith('.wasm') : each.startsWith(file) && each.endsWith('.onnx'),
  );
  if (!name) throw new UserError(terminal.noModel);
  return readFileAsync(path.join(assets, name));
}

async function photoIn(file: string): Promise<Grey> {
  if (sizeOf(file) > MEGABYTES.photo * 1e6) throw new UserError(terminal.overMegabytes(MEGABYTES.photo));
  const { bitmap } = await Jimp.fromBuffer(await readFileAsync(file), { 'image/jpeg': JPEG_LIMITS });
  return greyOf(bitmap);
}

/** A file that can't be read is named and left out, and the rest are still read. */
export async function readPhotos(pages: string, files: readonly string[], { json = false }): Promise<void> {
  const { camera } = textFor('namibia', venueLocale());
  const networks = await loadNetworks((file) => modelFile(pages, file));
  const readings: { file: string; dice: Faces | null }[] = [];
  for (const file of files) {
    const photo = await photoIn(file).catch((error: unknown) => {
      const plain = codeOf(error)?.startsWith('ERR_') === false || error instanceof UserError;
      warn([terminal.unreadable(file, plain ? causeOf(error) : terminal.notAPhoto)]);
      process.exitCode = 1;
    });
    if (!photo) continue;
    const dice = await readPhoto(networks, photo);
    readings.push({ file, dice });
    if (!json) print([`${file}: ${dice ? dice.join(' ') || camera.noDice : camera.unsure}`]);
  }
  if (json) printJson(readings);
}
