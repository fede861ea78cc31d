<script lang="ts">
  import type { PaymentView } from '../../../engine/round-view';
  import { afterPaint } from '../after-paint';

  const { payment }: { payment: PaymentView } = $props();

  const MOST_DRAWN = 12;
  const FLIGHT_MS = 700;
  const SPREAD_MS = 600;

  const sources = $derived(
    [
      ...Array<string>(payment.fromBank).fill('bank'),
      ...Array<string>(payment.fromPayer).fill(String(payment.payer)),
    ].slice(-MOST_DRAWN),
  );

  /** The CSS translation from the table's top right corner, where the mats wait, to the top of a pile. */
  function towards(mat: Element, pile: string): string {
    const from = mat.getBoundingClientRect();
    const to = mat.closest('.board')?.querySelector(`[data-pile="${pile}"]`)?.getBoundingClientRect() ?? from;
    return `translate(${to.right - from.right}px, ${to.top + to.height / 2 - (from.top + from.height / 2)}px)`;
  }

  /** The mats take off in the frame after the entry's, so that the entry is drawn without measuring the page. */
  function takeOff({ children }: Element): () => void {
    return afterPaint(() => [...children].forEach((mat, place) => fly(mat, sources[place] ?? 'bank', place)));
  }

  function fly(mat: Element, source: string, place: number): void {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const [start, end] = [towards(mat, source), towards(mat, String(payment.receiver))];
    mat.animate(
      [
        { opacity: 1, transform: `${start} rotate(0)` },
        { opacity: 1, transform: `${end} translateX(-120%) rotate(-200deg) scale(1.5)`, offset: 0.7 },
        { opacity: 1, transform: `${end} rotate(-360deg)` },
      ],
      { duration: FLIGHT_MS, delay: (place * SPREAD_MS) / Math.max(sources.length, 4), easing: 'ease-in-out' },
    );
  }
</script>

<div data-moment="paid" aria-hidden="true" {@attach takeOff}>
  {#each { length: sources.length }, place (place)}<span></span>{/each}
</div>

<style>
  span {
    position: absolute;
    z-index: 2;
    top: 0;
    right: 0;
    width: calc(var(--unit) * 7.5);
    background: url('../../art/mat.svg');
    height: calc(var(--unit) * 7.5);
    opacity: 0;
    pointer-events: none;
  }
</style>
