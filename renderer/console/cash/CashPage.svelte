<script lang="ts">
  import type { Period } from '../../../protocol/records';
  import type { ExportFormat } from '../../../protocol/sheet';
  import { Fetched } from '../../link/fetched.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Ledger from '../../ui/Ledger.svelte';
  import Options from '../../ui/Options.svelte';
  import Outcome from '../../ui/Outcome.svelte';
  import { reveal } from '../../ui/reveal';
  import { Exports } from '../exports.svelte';
  import { chosenPeriod, isBackwards, type PeriodChoice } from '../records/league/period';
  import PeriodPicker from '../records/league/PeriodPicker.svelte';
  import SaveButtons from '../SaveButtons.svelte';
  import { CashCalls } from './cash-calls';
  import Entries from './Entries.svelte';
  import OnTheTv from './OnTheTv.svelte';
  import Report from './Report.svelte';
  import SettleUp from './SettleUp.svelte';
  import Statement from './Statement.svelte';
  import TariffForm from './TariffForm.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const PARTS = ['settle', 'book', 'report', 'tariff'] as const;

  const seasons = new Fetched(() => link, 'leagueSettings');
  const tariff = new Fetched(() => link, 'tariff');

  let part = $state<(typeof PARTS)[number]>('settle');
  let choice = $state.raw<PeriodChoice>('all-time');
  /** Whose statement is open. */
  let member = $state<string | null>(null);

  const { text } = $derived(scene);
  const { cash, league } = $derived(text);
  const currency = $derived(scene.venue.preferences.currency);
  const calls = $derived(new CashCalls(link, currency));
  const exports = $derived(new Exports(link));
  const period = $derived(seasons.value && chosenPeriod(choice, seasons.value));
  const printable = $derived(member !== null || part === 'report');

  $effect(() => {
    if (exports.printDue) void exports.printNow();
  });

  function show(next: typeof part, whose: string | null = null): void {
    [part, member] = [next, whose];
    calls.say(undefined);
  }

  function save({ from, to }: Period, format: ExportFormat): Promise<void> {
    return exports.save(
      'exportCash',
      { from, to, format, language: text.locale.language },
      `${cash.title} ${league.span({ from, to })}`,
    );
  }
</script>

<Ledger>
  <div class="row bar screen-only">
    <Options
      label={cash.title}
      options={PARTS.map((each) => [each, cash.parts[each]])}
      value={part}
      onpick={(next: typeof part) => show(next)}
    />
    {#if period && seasons.value && (printable || part === 'book')}
      <PeriodPicker bind:choice {period} seasons={seasons.value.seasons} {text} />
      {#if part === 'report' && !member}<SaveButtons
          {text}
          onsave={(format: ExportFormat) => save(period, format)}
        />{/if}
      {#if printable}<button class="button main" onclick={() => exports.print()}>{league.print}</button>{/if}
    {/if}
  </div>
  {#key calls.remark}<div class="screen-only" {@attach reveal}>
      <Outcome remark={calls.remark ?? exports.remark} />
    </div>{/key}
  {#if period && isBackwards(period) && (printable || part === 'book')}
    <p class="alarm" role="alert">{league.backwards}</p>
  {:else if period && member}
    <Statement {link} {scene} {period} id={member} money={calls.money} onback={() => (member = null)} />
  {:else if part === 'settle'}
    <SettleUp {link} {text} {calls} onopen={(id: string) => show(part, id)} />
  {:else if period && part === 'book'}
    <Entries {link} {text} {calls} {period} />
  {:else if period && part === 'report'}
    <Report {link} {scene} {period} money={calls.money} onopen={(id: string) => show(part, id)} />
  {:else if part === 'tariff' && tariff.value}
    <TariffForm {scene} {calls} saved={tariff.value} />
    <OnTheTv {link} {scene} {calls} />
  {:else if tariff.failure}
    <p class="alarm" role="alert">{text.failure(tariff.failure)}</p>
  {/if}
</Ledger>

<style>
  .bar {
    padding: 0.6rem 0;
  }
</style>
