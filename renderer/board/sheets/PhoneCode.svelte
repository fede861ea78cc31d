<script lang="ts">
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import QrCode from '../../ui/QrCode.svelte';

  const { scene, link }: { scene: Scene; link: Link } = $props();

  const { table, text, venue } = $derived(scene);
  const { sharing } = $derived(text);

  // The echo never carries the code: each of the PC's own screens asks for it.
  const shown = new Fetched(
    () => link,
    'shownCode',
    () => ({ table }),
  );

  const code = $derived(shown.value?.invitation?.code);
  const address = $derived(venue.addresses[0]);
</script>

{#if code && address}
  <div class="code">
    <div class="square"><QrCode address="{address}score#{code}" {text} /></div>
    <div class="words">
      <h2>{sharing.scanTonight}</h2>
      <p>{sharing.forTonight} {sharing.worksOnce}</p>
      <p class="or">{sharing.orOpen}</p>
      <p class="address">{address}score</p>
      <p class="letters">{code.slice(0, 4)} {code.slice(4)}</p>
    </div>
  </div>
{/if}

<style>
  .code {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: calc(var(--unit) * 4);
    min-height: 0;
  }
  .square {
    font-size: min(var(--unit) * 58, var(--wide) * 0.36);
  }
  .words {
    display: grid;
    gap: var(--unit);
    min-width: 0;
    max-width: calc(var(--unit) * 80);
    font-size: clamp(var(--unit) * 3.2, var(--wide) * 0.027, var(--unit) * 4.2);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .code .words h2 {
    font-size: 1.8em;
  }
  .or {
    margin-top: 0.7em;
    color: var(--muted);
  }
  .address {
    font-size: 1.25em;
    font-weight: 700;
  }
  .letters {
    font-size: 2.8em;
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  :global(.narrow) .square {
    font-size: calc(var(--unit) * 38);
  }
  :global(.tall) .code {
    flex-direction: column;
    text-align: center;
  }
</style>
