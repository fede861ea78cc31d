<script lang="ts">
  import type { Period } from '../../../protocol/records';
  import type { ExportFormat } from '../../../protocol/sheet';
  import type { Pad } from '../../keys/pad.svelte';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Ledger from '../../ui/Ledger.svelte';
  import Outcome from '../../ui/Outcome.svelte';
  import ExportGate from '../ExportGate.svelte';
  import { Exports } from '../exports.svelte';
  import SaveButtons from '../SaveButtons.svelte';
  import { chosenPeriod, isBackwards, type PeriodChoice } from './league/period';
  import PeriodPicker from './league/PeriodPicker.svelte';
  import SeasonsForm from './league/SeasonsForm.svelte';
  import Standings from './league/Standings.svelte';

  const { link, pad, scene }: { link: Link; pad: Pad; scene: Scene } = $props();

  const settings = new Fetched(() => link, 'leagueSettings');
  const exports = $derived(new Exports(link));

  let choice = $state.raw<PeriodChoice>('current');
  let editing = $state(false);
  let seasonsButton = $state<HTMLElement>();

  const { text, venue } = $derived(scene);
  const mayEdit = $derived(!venue.kiosk.locked || link.unlocked);

  /** Restores the focus, or a second Enter would go to the game. */
  function closeSeasons(): void {
    editing = false;
    seasonsButton?.focus();
  }

  async function save({ from, to, rankBy }: Period, title: string, format: ExportFormat): Promise<void> {
    await exports.save(
      'exportLeague',
      { from, to, rankBy, format, language: text.locale.language },
      `${text.league.title} ${title}`,
    );
  }
</script>

<ExportGate {pad} {scene} {exports}>
  <Ledger>
    {#if settings.failure}<p class="alarm" role="alert">{text.failure(settings.failure)}</p>{/if}
    {#if settings.value}
      {const period = $derived(chosenPeriod(choice, settings.value))}
      <div class="row bar screen-only">
        <PeriodPicker bind:choice {period} seasons={settings.value.seasons} {text} />
        <div class="row buttons">
          {#if mayEdit}
            <button
              class="button"
              aria-expanded={editing}
              onclick={() => (editing = !editing)}
              bind:this={seasonsButton}
            >
              {text.league.seasons}
            </button>
          {/if}
          {#if !isBackwards(period)}
            <SaveButtons
              {text}
              onsave={(format: ExportFormat) => save(period, period.name ?? text.league.span(period), format)}
            />
            <button class="button main" onclick={() => exports.print()}>{text.league.print}</button>
          {/if}
        </div>
      </div>
      {#if editing && mayEdit}
        <SeasonsForm {link} {text} saved={settings.value} onclose={closeSeasons} />
      {/if}
      <div class="screen-only"><Outcome remark={exports.remark} /></div>
      {#if isBackwards(period)}
        <p class="alarm" role="alert">{text.league.backwards}</p>
      {:else}
        <Standings {link} {scene} {period} {exports} />
      {/if}
    {/if}
  </Ledger>
</ExportGate>

<style>
  .bar {
    padding-top: 0.6rem;
  }
  .buttons {
    margin-left: auto;
  }
</style>
