<script lang="ts">
  import type { TournamentView } from '../../engine/tournament/view';
  import type { EventSheet } from '../../protocol/shows';
  import type { Text } from '../../text';
  import { sheetOf } from '../../text/event-sheets';

  const { view, sheet, text }: { view: TournamentView; sheet: EventSheet; text: Text } = $props();

  const { head, rows, texts, typed } = $derived(sheetOf(view, sheet, text.under({ rules: view.plan.rules })));
  // Hide columns that are entirely empty, such as Team when there are no teams.
  const columns = $derived(head.map((_, at) => at).filter((at) => rows.some((row) => row[at])));
</script>

<table class="figures ruled" aria-label={text.event.sheets[sheet]}>
  <thead>
    <tr>
      {#each columns as at (at)}<th scope="col" class={{ text: texts.includes(at) }}><span>{head[at]}</span></th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, line (line)}
      <tr>
        {#each columns as at (at)}<td
            class={{ text: texts.includes(at), typed: typed.includes(at), name: at === typed[0] }}
          >
            <bdi>{row[at]}</bdi>
          </td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding-block: 0.2em;
    text-align: right;
  }
  th {
    color: var(--muted);
    font-weight: 500;
    vertical-align: bottom;
  }
  span {
    display: inline-block;
  }
  .text {
    text-align: left;
  }
  .typed {
    overflow-wrap: anywhere;
  }
  .name {
    min-width: 5em;
    font-weight: 700;
  }
  @media screen and (max-width: 700px) {
    table {
      font-size: 0.85rem;
    }
    th,
    td {
      padding-inline: 0.2em;
    }
    th {
      font-size: 0.75rem;
    }
    /* Vertical headings keep each column as narrow as its figures. */
    th:not(.text) span {
      white-space: nowrap;
      writing-mode: vertical-rl;
      transform: rotate(180deg);
    }
  }
</style>
