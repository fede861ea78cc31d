/** `performance.now()`, as state that moves on at this interval while the calling component lives. */
export class Clock {
  now = $state(performance.now());

  constructor(everyMs: number) {
    $effect(() => {
      const timer = setInterval(() => (this.now = performance.now()), everyMs);
      return () => clearInterval(timer);
    });
  }
}
