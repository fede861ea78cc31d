<script lang="ts">
  import type { TableView } from '../../../engine/view';
  import { abridge } from '../../ui/abridge';
  import { leastSize } from '../../ui/least';
  import { emsWide } from '../../ui/measure.svelte';
  import { linesOf } from '../../ui/wrap';
  import type { Moment } from './moment';
  import Picture from './Picture.svelte';
  import Squadron from './Squadron.svelte';
  import Travel from './Travel.svelte';

  interface Props {
    moment: Moment;
    view: TableView;
    /** In pixels. */
    width: number;
    height: number;
    unit: number;
  }

  const { moment, view, width, height, unit }: Props = $props();

  /** In units: the headline's sizes, tried in order, and the height of the tallest picture with the margins. */
  const SIZES = [15, 12.5, 10, 8, 6];
  const PICTURE = 39;

  const { kind, payment, lines = ['', ''] } = $derived(moment);
  const [headline, detail] = $derived([abridge(lines[0], view, 40), abridge(lines[1], view, 60)]);
  const room = $derived(width - unit * 7);

  /** The largest size between `small` and `large` that fits on one line; very long text wraps. */
  function fit(text: string, small: number, large: number): { size: number; height: number } {
    const size = Math.max(small * unit, leastSize('text', unit), Math.min(large * unit, (room - 1) / emsWide(text)));
    return { size, height: size * linesOf(text.split(' '), room / size) };
  }

  const fitted = $derived.by(() => {
    const tries = SIZES.map(
      (size) => [fit(headline, size * 0.56, size), fit(detail, size * 0.32, size * 0.44)] as const,
    );
    return tries.find(([above, below]) => above.height + below.height <= height - unit * PICTURE) ?? tries.at(-1);
  });
</script>

{#if kind === 'paid'}
  {#if payment}<Travel {payment} />{/if}
{:else}
  <div class="moment {kind}" role="alert" data-moment={kind}>
    {#if kind === 'hum'}<Squadron />{/if}
    <Picture {moment} />
    <h2 style:font-size="{fitted?.[0].size}px">{headline}</h2>
    <p style:font-size="{fitted?.[1].size}px">{detail}</p>
  </div>
{/if}

<style>
  .moment {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: calc(var(--unit) * 2);
    padding: calc(var(--unit) * 3);
    overflow: hidden;
    contain: strict;
    /* Flat and square, since a gradient or a rounded clip this large is slow without a GPU. */
    background: var(--glow, #1d3d28);
    overflow-wrap: anywhere;
    text-align: center;
    pointer-events: none;
  }
  /* With its contents on layers of their own, the large ground is one colour, which needs no painting or copying. */
  .moment,
  .moment > :global(*) {
    will-change: transform;
  }
  .hum,
  .play-off {
    --glow: #163755;
  }
  .gin {
    --glow: #103b41;
  }
  .aus,
  .beer,
  .greeting,
  .warning {
    --glow: #452f06;
  }
  .final,
  .upset {
    --glow: #5e1a10;
  }
  .julie {
    --glow: #4a1f47;
  }
  h2,
  p {
    position: relative;
    align-self: center;
    font-weight: 700;
    line-height: 1;
  }
  p {
    color: var(--accent);
  }
</style>
