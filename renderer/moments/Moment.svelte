<script lang="ts">
  import { emsWide } from '../ui/measure.svelte';
  import type { Moment } from './moment';
  import Picture from './Picture.svelte';
  import Squadron from './Squadron.svelte';
  import Travel from './Travel.svelte';

  const { moment }: { moment: Moment } = $props();

  const {
    kind,
    payment,
    lines: [headline, detail],
  } = $derived(moment);
</script>

{#if kind === 'paid'}
  {#if payment}<Travel {payment} />{/if}
{:else}
  <div class="moment {kind}" role="alert" data-moment={kind}>
    {#if kind === 'hum'}<Squadron />{/if}
    <Picture {moment} />
    <h2 style:--ems={emsWide(headline)}>{headline}</h2>
    <p style:--ems={emsWide(detail)}>{detail}</p>
  </div>
{/if}

<style>
  .moment {
    position: absolute;
    z-index: 2;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: calc(var(--unit) * 2.5);
    padding: 0 calc(var(--unit) * 3);
    overflow: hidden;
    border-radius: calc(var(--unit) * 1.4);
    background: radial-gradient(70% 90% at 50% 35%, var(--glow, #1d3d28), #06100b);
    text-align: center;
    pointer-events: none;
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
  /* As large as fits on one line; a very long one takes two or three. */
  h2,
  p {
    position: relative;
    font-size: clamp(var(--unit) * var(--small), var(--wide) * 0.84 / var(--ems), var(--unit) * var(--large));
    font-weight: 700;
    line-height: 1;
    overflow-wrap: anywhere;
  }
  h2 {
    --small: 6.5;
    --large: 15;
  }
  p {
    --small: 4;
    --large: 6.5;
    color: var(--accent);
  }
</style>
