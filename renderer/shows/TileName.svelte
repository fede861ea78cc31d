<script lang="ts">
  import Fit from '../ui/Fit.svelte';
  import { leastSize } from '../ui/least';

  /** `size` is the tile's, in pixels. A long name shrinks before it is cut. */
  const { name, size, unit }: { name: string; size: number; unit: number } = $props();
</script>

<Fit text={name} {size} least={Math.min(size, leastSize('text', unit))} />
