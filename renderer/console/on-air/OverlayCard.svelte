<script lang="ts">
  import { OVERLAY_FORMS, type OverlayForm } from '../../../protocol/shows';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Overlay from '../../overlay/Overlay.svelte';
  import Options from '../../ui/Options.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  let form = $state<OverlayForm>('lower-third');
  let field = $state<HTMLInputElement>();

  const { onAir: words } = $derived(scene.text);
  // The desktop app has an address only while it is sharing.
  const origin = $derived(scene.venue.addresses[0] ?? (window.knobel ? null : location.origin));
  const address = $derived(origin && new URL(`/overlay?table=${scene.table}&form=${form}`, origin).href);
  const empty = $derived(form === 'standings' ? !scene.venue.event?.round : scene.view.phase === 'idle');
</script>

<section class="card" aria-label={words.overlay}>
  <h2>{words.overlay}</h2>
  <Options
    label={words.overlay}
    options={OVERLAY_FORMS.map((each) => [each, words.forms[each]])}
    value={form}
    onpick={(picked: OverlayForm) => (form = picked)}
  />
  <div class="sample" aria-hidden="true"><Overlay {link} {scene} {form} /></div>
  {#if empty}<p>{words.emptyUntil[form === 'standings' ? 'round' : 'game']}</p>{/if}
  {#if address}
    <label class="labelled">
      {words.address}<input class="field" readonly value={address} bind:this={field} onfocus={() => field?.select()} />
    </label>
    <p>{words.addressAbout}</p>
  {:else}
    <p class="alarm">{words.needsSharing}</p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    justify-items: start;
    gap: 0.6rem;
    padding-bottom: 1rem;
  }
  label {
    width: 100%;
  }
  /* From white to black, as a camera's picture may be. */
  .sample {
    position: relative;
    width: 100%;
    padding-top: 56.25%;
    background: linear-gradient(115deg, #fff, #e0b070 30%, #4a80b0 65%, #000);
  }
  p:not(.alarm) {
    color: var(--muted);
  }
</style>
