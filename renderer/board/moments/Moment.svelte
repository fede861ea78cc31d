<script lang="ts">
  import type { TableView } from '../../../engine/view';
  import { abridge } from '../../ui/abridge';
  import { emsWide } from '../../ui/measure.svelte';
  import Shrink from '../../ui/Shrink.svelte';
  import type { Moment } from './moment';
  import Picture from './Picture.svelte';
  import Squadron from './Squadron.svelte';
  import Travel from './Travel.svelte';

  const { moment, view }: { moment: Moment; view: TableView } = $props();

  const { kind, payment, lines = ['', ''] } = $derived(moment);
  const [headline, detail] = $derived([abridge(lines[0], view, 40), abridge(lines[1], view, 60)]);
</script>

{#if kind === 'paid'}
  {#if payment}<Travel {payment} />{/if}
{:else}
  <div class="moment {kind}" role="alert" data-moment={kind}>
    {#if kind === 'hum'}<Squadron />{/if}
    <Shrink largest={15}>
      <Picture {moment} />
      <h2 style:--ems={emsWide(headline)}>{headline}</h2>
      <p style:--ems={emsWide(detail)}>{detail}</p>
    </Shrink>
  </div>
{/if}

<style>
  .moment {
    position: absolute;
    z-index: 2;
    inset: 0;
    --gap: 0.17em;
    display: flex;
    padding: calc(var(--unit) * 3);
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
  /* The largest size that fits on one line; very long text wraps. */
  h2,
  p {
    position: relative;
    font-size: clamp(max(var(--small), var(--least)), var(--wide) * 0.84 / var(--ems), var(--large));
    font-weight: 700;
    line-height: 1;
  }
  h2 {
    --small: 0.56em;
    --large: 1em;
  }
  p {
    --small: 0.32em;
    --large: 0.44em;
    color: var(--accent);
  }
</style>
