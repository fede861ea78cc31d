<script lang="ts">
  import type { Scene } from '../keys/prompt';
  import type { Link } from '../link/link.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();
</script>
