import runtime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import finder from '../../resources/model/finder.onnx?url';
import reader from '../../resources/model/reader.onnx?url';
import spotter from '../../resources/model/spotter.onnx?url';
import { loadNetworks } from '../../vision/networks';
import { greyOf, longerSide, type Grey } from '../../vision/picture';
import { RestWatcher, THUMBNAIL, type TrayNews } from '../../vision/rest';
import { sightOf } from '../../vision/sight';

/** `next` asks for a frame. The worker sets the pace, since a hidden page's own timers are slowed down. */
export type WorkerNews =
  | TrayNews
  | { readonly kind: 'opened' }
  | { readonly kind: 'next' }
  | { readonly kind: 'failed'; readonly cause: string };

/** More detail than this would not help. */
const FULL = 960;

const tell = (news: WorkerNews): void => postMessage(news);

/** Returns a function that scales a frame down to `most` pixels, on a canvas of its own. */
function scaler(most: number): (frame: ImageBitmap) => Grey {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  return (frame) => {
    if (!context) throw new Error('no canvas');
    const scale = Math.min(1, most / longerSide(frame));
    const [width, height] = [Math.ceil(frame.width * scale), Math.ceil(frame.height * scale)];
    Object.assign(canvas, { width, height });
    context.imageSmoothingQuality = 'medium';
    context.drawImage(frame, 0, 0, width, height);
    return greyOf(context.getImageData(0, 0, width, height));
  };
}

function nextFrame(): Promise<ImageBitmap> {
  return new Promise((resolve) => {
    onmessage = ({ data }: MessageEvent<ImageBitmap>) => resolve(data);
    tell({ kind: 'next' });
  });
}

async function watch(): Promise<void> {
  const files = { runtime, finder, reader, spotter };
  const networks = await loadNetworks(async (file) => new Uint8Array(await (await fetch(files[file])).arrayBuffer()));
  const watcher = new RestWatcher((tray) => sightOf(networks, tray));
  const [small, large] = [scaler(THUMBNAIL), scaler(FULL)];
  tell({ kind: 'opened' });
  for (;;) {
    const time = performance.now();
    const frame = await nextFrame();
    const news = await watcher.next({ time, thumbnail: small(frame), full: () => large(frame) });
    frame.close();
    if (news) tell(news);
    await new Promise((resolve) => setTimeout(resolve, watcher.dueAfter(time) - performance.now()));
  }
}

watch().catch((error: unknown) => tell({ kind: 'failed', cause: String(error) }));
