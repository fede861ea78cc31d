<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pad } from '../keys/pad.svelte';
  import type { Scene } from '../link/scene';
  import type { Exports } from './exports.svelte';
  import PinGate from './PinGate.svelte';

  /** Shows the PIN pad instead of the page while an export is waiting for the PIN. */
  const { pad, scene, exports, children }: { pad: Pad; scene: Scene; exports: Exports; children: Snippet } = $props();

  const back = $derived({ key: '.', label: scene.text.keys.back, action: { run: () => exports.giveUp() } });
</script>

{#if exports.retry}
  <PinGate {pad} {scene} {back} onunlock={exports.retry} />
{:else}
  {@render children()}
{/if}
