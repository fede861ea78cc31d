import type { CameraFault } from '../../protocol/dice';

export const RETRY_MS = 1500;
/** Ten frames a second are enough, and cost a third of the usual thirty. */
const PICTURE = { width: 1280, height: 720, frameRate: 10 };

const FAULTS: Readonly<Record<string, CameraFault>> = {
  NotFoundError: 'camera-missing',
  OverconstrainedError: 'camera-missing',
  NotReadableError: 'camera-busy',
  AbortError: 'camera-busy',
  NotAllowedError: 'camera-denied',
};

export interface Fault {
  readonly code: CameraFault;
  readonly detail: string;
}

export function faultOf(error: unknown): Fault {
  const { name, message } = error instanceof Error ? error : { name: '', message: String(error) };
  return { code: FAULTS[name] ?? 'camera-failed', detail: message.slice(0, 300) };
}

function close(stream?: MediaStream): void {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

/** A browser names its cameras only while it may use one, and asking for that lights the first one for a moment. */
export async function listCameras(mayAsk = true): Promise<MediaDeviceInfo[]> {
  const { mediaDevices } = navigator;
  const list = async (): Promise<MediaDeviceInfo[]> =>
    (await mediaDevices.enumerateDevices()).filter(({ kind }) => kind === 'videoinput');
  const cameras = await list();
  if (cameras.every(({ label }) => label)) return cameras;
  if (!mayAsk) throw new DOMException('', 'NotAllowedError');
  const any = await mediaDevices.getUserMedia({ video: true });
  return list().finally(() => close(any));
}

/** Never falls back on another camera, which might look at the room. */
async function open(label: string, mayAsk: boolean): Promise<MediaStream> {
  const camera = (await listCameras(mayAsk)).find((each) => each.label === label);
  if (!camera) throw new DOMException('', 'NotFoundError');
  return navigator.mediaDevices.getUserMedia({ video: { ...PICTURE, deviceId: { exact: camera.deviceId } } });
}

/** Plays a camera in `video` until `signal`, and opens it again after every fault. `tell` gets null when it plays. */
export function keepPlaying(
  video: HTMLVideoElement,
  label: string,
  signal: AbortSignal,
  tell: (fault: Fault | null) => void,
): void {
  let stream: MediaStream | undefined;
  const failed = (fault: Fault): void => {
    close(stream);
    if (signal.aborted) return;
    tell(fault);
    setTimeout(attempt, RETRY_MS, false);
  };
  const play = async (mayAsk: boolean): Promise<void> => {
    stream = await open(label, mayAsk);
    if (signal.aborted) throw new DOMException('', 'AbortError');
    stream.getTracks()[0]?.addEventListener('ended', () => failed({ code: 'camera-missing', detail: '' }));
    video.muted = true;
    video.srcObject = stream;
    await video.play();
    tell(null);
  };
  function attempt(mayAsk: boolean): void {
    if (!signal.aborted) play(mayAsk).catch((error: unknown) => failed(faultOf(error)));
  }
  signal.addEventListener('abort', () => close(stream));
  attempt(true);
}
