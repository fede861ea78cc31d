import type { CameraNews, CameraSetup } from '../../protocol/camera';
import { isFailure } from '../../protocol/failure';
import type { Link } from '../link/link.svelte';
import { faultOf, keepPlaying, RETRY_MS } from './stream';
import type { WorkerNews } from './worker';

const OFFER_MS = 1000;

/** Hands a worker each frame that it asks for, cut to the tray, and passes on what it sees. */
function read({ label, tray }: CameraSetup, signal: AbortSignal, tell: (news: CameraNews) => void): void {
  const video = document.createElement('video');
  let worker: Worker | undefined;
  let retrying: number | undefined;
  const stop = (): void => {
    worker?.terminate();
    clearTimeout(retrying);
  };
  const failed = (error: unknown): void => {
    stop();
    if (signal.aborted) return;
    tell({ kind: 'fault', ...faultOf(error) });
    retrying = window.setTimeout(() => (worker = start()), RETRY_MS);
  };
  const send = async (to: Worker): Promise<void> => {
    const { videoWidth: wide, videoHeight: high } = video;
    const frame = await createImageBitmap(video, tray.x * wide, tray.y * high, tray.width * wide, tray.height * high);
    to.postMessage(frame, [frame]);
  };
  const start = (): Worker => {
    const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    started.onerror = ({ message }) => failed(message);
    started.onmessage = ({ data }: MessageEvent<WorkerNews>) => {
      if (data.kind === 'failed') failed(data.cause);
      else if (data.kind === 'next') send(started).catch(failed);
      else tell(data);
    };
    return started;
  };
  keepPlaying(video, label, signal, (fault) => {
    stop();
    if (fault) tell({ kind: 'fault', ...fault });
    else if (!signal.aborted) worker = start();
  });
  signal.addEventListener('abort', stop);
}

/** Reads the camera for as long as the host picks this page to. Returns a function that stops. */
export function offerToRead(link: Link): () => void {
  let reading = { what: '', stopping: new AbortController() };
  let stopped = false;
  const follow = (setup?: CameraSetup | null): void => {
    const what = setup ? JSON.stringify([setup.label, setup.table, setup.tray]) : '';
    if (what === reading.what) return;
    reading.stopping.abort();
    reading = { what, stopping: new AbortController() };
    if (setup) read(setup, reading.stopping.signal, (news) => void tell(news));
  };
  const tell = async (news: CameraNews): Promise<void> => {
    const answer = await link.call('cameraNews', { news });
    const turn = !stopped && !isFailure(answer) ? answer.turn : 'other';
    // The host has forgotten this page, or never knew it, so the reading starts afresh.
    if (turn !== 'yours') follow(null);
    if (turn !== 'other') follow(link.known?.venue.camera);
  };
  const timer = setInterval(() => void tell({ kind: 'alive' }), OFFER_MS);
  void tell({ kind: 'alive' });
  return () => {
    stopped = true;
    clearInterval(timer);
    follow(null);
  };
}
