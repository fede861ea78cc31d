<script lang="ts">
  import type { Scene } from '../keys/prompt';
  import type { Link } from '../link/link.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const { text, venue } = $derived(scene);
</script>

{#if link.trouble}<p class="alarm" role="alert">{text.failure(link.trouble)}</p>{/if}
{#if venue.notices.length > 0}
  <div class="alarm" role="alert">
    <p>{venue.notices.map(text.notice).join(' ')}</p>
    <button class="button" onclick={() => link.call('dismissNotices', {})}>{text.desk.dismiss}</button>
  </div>
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
  }
  button {
    flex: none;
  }
</style>
