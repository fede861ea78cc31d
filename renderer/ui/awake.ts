/** Browsers offer this on the PC itself, but not at a plain `http://` address on the network. */
export const CAN_STAY_AWAKE = 'wakeLock' in navigator;

/** Keeps the screen on. Returns a function that releases the lock. */
export function stayAwake(): () => void {
  let held: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void held?.then((lock) => lock?.release());
  const ask = (): void => {
    if (!CAN_STAY_AWAKE || document.hidden) return;
    release();
    held = navigator.wakeLock.request('screen').catch((refusal: unknown) => {
      console.warn(refusal);
      // Safari refuses until the user has interacted with the page.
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
