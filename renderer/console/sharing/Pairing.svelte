<script lang="ts">
  import { range } from '../../../engine/list';
  import { MAX_TABLES } from '../../../protocol/limits';
  import type { SharingView } from '../../../protocol/sharing';
  import type { Text } from '../../../text';
  import type { FormCalls } from '../../link/form-calls.svelte';
  import { Clock } from '../../ui/clock.svelte';
  import NumberPicker from '../../ui/NumberPicker.svelte';
  import { reveal } from '../../ui/reveal';
  import Setting from '../../ui/Setting.svelte';
  import Scan from './Scan.svelte';

  const { shared, address, calls, text }: { shared: SharingView; address: string; calls: FormCalls; text: Text } =
    $props();

  const clock = new Clock(1000);

  let picked = $state<number | null>(null);
  let token = $state<string | null>(null);

  const { sharing, event } = $derived(text);
  const invitations = $derived(
    shared.invitations.map((each) => ({ ...each, until: performance.now() + 1000 * each.seconds })),
  );
  const served = $derived([...shared.devices, ...shared.invitations].map((each) => each.table));
  const table = $derived(picked ?? range(1, MAX_TABLES).find((each) => !served.includes(each)) ?? 1);

  async function invite(): Promise<void> {
    if (await calls.call('invite', { table })) picked = null;
  }

  async function makeToken(): Promise<void> {
    picked = table;
    token = (await calls.call('scriptToken', { table }))?.token ?? null;
  }
</script>

<div class="card">
  <h2>{sharing.pairing}</h2>
  <Setting label={sharing.pair} about={sharing.pairAbout}>
    <NumberPicker
      label={event.columns.table}
      from={1}
      to={MAX_TABLES}
      value={table}
      named={event.table}
      onpick={(each: number) => (picked = each)}
    />
    <button class="button main" onclick={invite}>{sharing.pair}</button>
    <button class="button" onclick={makeToken}>{sharing.script}</button>
  </Setting>
  <p class="advice">{sharing.keepAwake}</p>
  {#if token}
    <p>{sharing.scriptAbout}</p>
    <code>Authorization: Bearer {token}</code>
  {/if}
  {#each invitations.filter(({ until }) => until > clock.now) as { table, code, seconds, until } (code)}
    <section aria-label={event.table(table)} {@attach reveal}>
      <Scan address="{address}score#{code}" {text}>
        <h3>{event.table(table)}</h3>
        <b>{code.slice(0, 4)} {code.slice(4)}</b>
        <p>{sharing.scanToScore(`${address}score`)}</p>
        <p>{sharing.validFor(Math.min(seconds, Math.floor((until - clock.now) / 1000)))}</p>
      </Scan>
    </section>
  {/each}
</div>

<style>
  .advice {
    padding-bottom: 0.5rem;
    color: var(--muted);
  }
  code {
    display: block;
    margin: 0.4rem 0;
    padding: 0.6rem;
    border-radius: 0.4rem;
    background: var(--night);
    font-size: 0.85em;
    overflow-wrap: anywhere;
    user-select: all;
  }
  section {
    border-top: 1px solid var(--rule);
  }
  h3 {
    color: var(--accent);
  }
</style>
