<script lang="ts">
  import type { ExportFormat } from '../../../../protocol/sheet';
  import { EVENT_SHEETS, type EventSheet } from '../../../../protocol/shows';
  import type { Pad } from '../../../keys/pad.svelte';
  import { Fetched } from '../../../link/fetched.svelte';
  import type { Link } from '../../../link/link.svelte';
  import type { Scene } from '../../../link/scene';
  import Ledger from '../../../ui/Ledger.svelte';
  import Options from '../../../ui/Options.svelte';
  import Outcome from '../../../ui/Outcome.svelte';
  import SheetTable from '../../../ui/SheetTable.svelte';
  import Slips from '../../../ui/Slips.svelte';
  import ExportGate from '../../ExportGate.svelte';
  import { Exports } from '../../exports.svelte';
  import SaveButtons from '../../SaveButtons.svelte';

  type Paper = EventSheet | 'slips';

  const { link, pad, scene }: { link: Link; pad: Pad; scene: Scene } = $props();

  const tournament = new Fetched(() => link, 'tournament');
  const exports = $derived(new Exports(link));

  let picked = $state<Paper | null>(null);

  const view = $derived(tournament.value?.view);
  const round = $derived(view?.rounds.at(-1));
  const text = $derived(view ? scene.text.under({ rules: view.plan.rules }) : scene.text);
  const { event, organiser, league } = $derived(text);
  const names = $derived({ ...event.sheets, slips: organiser.slips });
  const printouts = $derived(
    (['slips', ...EVENT_SHEETS] as const).filter((each) => {
      if (each === 'slips' || each === 'draw') return true;
      return view?.rounds[0]?.started === true && (each !== 'teams' || view.teams.length > 0);
    }),
  );
  const paper = $derived(printouts.find((each) => each === picked) ?? (round?.started ? 'results' : 'draw'));

  async function save(sheet: EventSheet, title: string, format: ExportFormat): Promise<void> {
    await exports.save('exportEvent', { sheet, format, language: text.locale.language }, `${title} ${names[sheet]}`);
  }
</script>

<ExportGate {pad} {scene} {exports}>
  <Ledger>
    {#if view && round}
      <div class="row screen-only">
        <Options
          label={organiser.printouts}
          options={printouts.map((each) => [each, names[each]])}
          value={paper}
          onpick={(next: Paper) => (picked = next)}
        />
        <span></span>
        {#if paper !== 'slips'}
          <SaveButtons {text} onsave={(format: ExportFormat) => save(paper, view.plan.title, format)} />
        {/if}
        {#if !scene.venue.kiosk.on}
          <button class="button main" onclick={() => window.print()}>{league.print}</button>
        {/if}
      </div>
      <div class="screen-only"><Outcome remark={exports.remark} /></div>
      <h1>
        <bdi>{view.plan.title}</bdi>: {names[paper]}
        {#if paper === 'draw'}<small>
            {event.round(round.number, round.final)} · {organiser.seed(round.seed)}
          </small>{/if}
        {#if paper === 'teams'}<small>{event.teams}</small>{/if}
      </h1>
      {#if paper === 'draw' || paper === 'slips'}
        <Slips {round} {text} blanks={paper === 'slips'} />
      {:else}
        <SheetTable {view} sheet={paper} {text} />
      {/if}
    {:else if tournament.value}
      <h1>{organiser.printouts}</h1>
      <p>{organiser.noPrintouts}</p>
    {/if}
  </Ledger>
</ExportGate>

<style>
  .row,
  h1 {
    padding-top: 0.6rem;
  }
  span {
    flex: 1;
  }
  h1 {
    padding-bottom: 0.4em;
    font-size: 1.4em;
    overflow-wrap: anywhere;
  }
  small {
    color: var(--muted);
    font-size: 0.7em;
    font-weight: 500;
  }
</style>
