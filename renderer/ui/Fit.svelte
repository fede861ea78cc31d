<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Fitted from './Fitted.svelte';

  /** Fits text into whatever width its parent leaves. Where that width is known, `Fitted` needs no measuring. */
  const props: Omit<ComponentProps<typeof Fitted>, 'room'> = $props();

  let room = $state(0);
</script>

<span class="room" bind:clientWidth={room}>
  <span class="line"><Fitted {...props} room={room || innerWidth} /></span>
</span>

<style>
  .room {
    display: block;
    flex: 1;
    min-width: 0;
    justify-content: inherit;
  }
  /* Fills the parent without widening it, so the measured width never depends on the text. */
  .line {
    display: flex;
    width: 0;
    min-width: 100%;
    justify-content: inherit;
  }
</style>
