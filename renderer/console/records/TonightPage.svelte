<script lang="ts">
  import { DEBTS, type Debt, type TonightRow } from '../../../engine/records/tonight';
  import { Fetched } from '../../link/fetched.svelte';
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import TonightAccount from './TonightAccount.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const night = new Fetched(() => link, 'tonight');
  // svelte-ignore state_referenced_locally
  const calls = new FormCalls(link);

  const { text } = $derived(scene);
  const { tonight } = $derived(text);
  const remark = $derived(night.failure ? { text: text.failure(night.failure), refusal: true } : calls.remark);

  function settle({ id, name }: TonightRow, debt: Debt, back: boolean): void {
    const news = back ? tonight.takenBack(name) : `${tonight.debts[debt].hasPaid(name)}.`;
    void calls.call('settle', { id, debt, back }, news);
  }
</script>

<FormPage title={tonight.title} {remark}>
  {#if night.value}
    <div class="card">
      <h2>{text.history.dates.day(night.value.night)}</h2>
      <p class="about">{night.value.rows.length > 0 ? tonight.about : tonight.empty}</p>
      <ul aria-label={tonight.title}>
        {#each night.value.rows as row (row.id)}
          <li>
            <p><b><bdi>{row.name}</bdi></b> <small>{tonight.record(row.losses, row.games)}</small></p>
            {#each DEBTS as debt (debt)}
              <TonightAccount {row} {debt} {text} onsettle={(back: boolean) => settle(row, debt, back)} />
            {/each}
          </li>
        {/each}
      </ul>
    </div>
  {/if}
</FormPage>

<style>
  .about {
    padding-bottom: 0.8rem;
    color: var(--muted);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) repeat(2, minmax(0, 1.4fr));
    align-items: center;
    gap: 0.4rem 1rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--rule);
  }
  b {
    font-size: 1.15em;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
    font-size: 0.95em;
  }
  @media (max-width: 700px) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
