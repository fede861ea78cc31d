import type { Remark } from '../link/form-calls.svelte';

const SHOWN_MS = 8000;

/** The pad's latest message. Further keys don't clear it, since the operator may look up late. */
export class Remarks {
  current = $state.raw<Remark | null>(null);
  #timer?: ReturnType<typeof setTimeout>;

  say(remark: Remark | null): void {
    this.current = remark;
    clearTimeout(this.#timer);
    if (remark) this.#timer = setTimeout(() => (this.current = null), SHOWN_MS);
  }
}
