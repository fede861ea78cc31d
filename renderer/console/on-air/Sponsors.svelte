<script lang="ts">
  import type { Sponsor } from '../../../protocol/on-air';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import SponsorPicture from '../../on-air/SponsorPicture.svelte';
  import Setting from '../../ui/Setting.svelte';
  import SponsorForm from './SponsorForm.svelte';

  const { link, scene, calls }: { link: Link; scene: Scene; calls: FormCalls } = $props();

  /** A sponsor's number. */
  let editing = $state<number | 'new' | null>(null);

  const { text } = $derived(scene);
  const { onAir: words } = $derived(text);

  function about({ line, table, prize }: Sponsor): string {
    return [line, table && text.event.table(table), prize && words.prizes[prize]].filter(Boolean).join(' · ');
  }
</script>

<section class="card" aria-label={words.sponsors}>
  <h2>{words.sponsors}</h2>
  <p>{words.sponsorsAbout}</p>
  {#each scene.venue.onAir.sponsors as sponsor (sponsor.number)}
    {#if editing === sponsor.number}
      <SponsorForm {sponsor} {text} {calls} onclose={() => (editing = null)} />
    {:else}
      <Setting label={sponsor.name} about={about(sponsor)}>
        <SponsorPicture {link} {sponsor} />
        <button class="button" aria-label="{words.edit}: {sponsor.name}" onclick={() => (editing = sponsor.number)}>
          {words.edit}
        </button>
      </Setting>
    {/if}
  {/each}
  {#if editing === 'new'}
    <SponsorForm {text} {calls} onclose={() => (editing = null)} />
  {:else}
    <button class="button" onclick={() => (editing = 'new')}>{words.addSponsor}</button>
  {/if}
</section>

<style>
  section {
    --picture-height: 44px;
    --picture-width: 8rem;

    padding-bottom: 1rem;
  }
  p {
    padding-bottom: 0.6rem;
    color: var(--muted);
  }
</style>
