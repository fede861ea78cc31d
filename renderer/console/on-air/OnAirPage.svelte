<script lang="ts">
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import Announcing from './Announcing.svelte';
  import OverlayCard from './OverlayCard.svelte';
  import Sponsors from './Sponsors.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const calls = $derived(new FormCalls(link));
</script>

<FormPage title={scene.text.onAir.title} remark={calls.remark} columns>
  <div class="stack">
    <Announcing {scene} {calls} />
    <Sponsors {link} {scene} {calls} />
  </div>
  <OverlayCard {link} {scene} />
</FormPage>
