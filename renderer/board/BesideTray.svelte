<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { CameraSetup } from '../../protocol/camera';
  import Picture from '../camera/Picture.svelte';

  const { camera }: { camera: CameraSetup } = $props();

  // An upright screen has no width to spare.
  const wide = new MediaQuery('orientation: landscape');
</script>

{#if wide.current}<aside data-testid="tray"><div><Picture label={camera.label} part={camera.tray} /></div></aside>{/if}

<style>
  aside {
    display: flex;
    flex: none;
    align-items: center;
    width: 24vw;
    padding-right: 3vw;
    overflow: hidden;
    background: var(--night);
  }
  div {
    flex: 1;
    margin-left: 1vw;
  }
</style>
