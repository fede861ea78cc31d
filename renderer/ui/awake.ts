/** Browsers offer this on the PC itself, but not at a plain `http://` address on the network. */
export const CAN_STAY_AWAKE = 'wakeLock' in navigator;

/** Asks for the screen to stay on, until the function that it returns is called. */
export function stayAwake(): () => void {
  let held: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void held?.then((lock) => lock?.release());
  const ask = (): void => {
    if (!CAN_STAY_AWAKE || document.hidden) return;
    release();
    held = navigator.wakeLock.request('screen').catch((refusal: unknown) => {
      console.warn(refusal);
      // Safari says no until the page has been touched.
      document.addEventListener('click', ask, { once: true });
      return null;
    });
  };
  // A page loses its lock whenever it is hidden.
  document.addEventListener('visibilitychange', ask);
  ask();
  return () => {
    document.removeEventListener('visibilitychange', ask);
    void held?.then(() => document.removeEventListener('click', ask));
    release();
  };
}
