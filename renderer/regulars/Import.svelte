<script lang="ts">
  import type { Named } from '../../engine/records/record';
  import type { Link } from '../link/link.svelte';

  /** `onimport` gets everyone on the list, new or known. */
  const { link, onimport }: { link: Link; onimport?: (people: readonly Named[]) => void } = $props();
</script>
