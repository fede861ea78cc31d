<script lang="ts">
  import { OVERLAY_FORMS } from '../../protocol/shows';
  import { BLANK } from '../keys/draft';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import Overlay from './Overlay.svelte';

  /** A page of its own, with no keys and no sound. */
  const { link }: { link: Link } = $props();

  const asked = new URLSearchParams(location.search).get('form') ?? OVERLAY_FORMS[0];
  const form = OVERLAY_FORMS.find((each) => each === asked);

  const { known, text, failure } = $derived(link);
  const scene = $derived<Scene | null>(
    known && { ...known, text, role: 'watcher', device: null, mode: 'hands', page: 'board', draft: BLANK, name: '' },
  );

  $effect(() => {
    document.documentElement.lang = text.locale.language;
  });
</script>

<!-- A lost connection only empties it, since the audience can do nothing about that. -->
<main>
  {#if !form}
    <p class="alarm" role="alert">{text.onAir.noSuchForm(asked, OVERLAY_FORMS.join(', '))}</p>
  {:else if failure}
    {#if failure.code !== 'offline'}<p class="alarm" role="alert">{text.failure(failure)}</p>{/if}
  {:else if scene && link.wording.settled}
    <Overlay {link} {scene} {form} />
  {/if}
</main>

<style>
  main {
    position: absolute;
    inset: 0;
  }
</style>
