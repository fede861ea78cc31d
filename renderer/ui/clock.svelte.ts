/** A reactive `performance.now()`, updated every `everyMs` while the calling component is mounted. */
export class Clock {
  now = $state(performance.now());

  constructor(everyMs: number) {
    $effect(() => {
      const timer = setInterval(() => (this.now = performance.now()), everyMs);
      return () => clearInterval(timer);
    });
  }
}
