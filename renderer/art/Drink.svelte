<script lang="ts">
  import type { Debt } from '../../engine/records/tonight';
  import Beer from './Beer.svelte';
  import Gin from './Gin.svelte';

  const { debt }: { debt: Debt } = $props();
</script>

{#if debt === 'beer'}<Beer />{:else}<Gin />{/if}
