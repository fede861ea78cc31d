<script lang="ts">
  import type { LeagueColumn } from '../../../../text/league-table';
  import type { SortOrder } from './order';

  const {
    column,
    label,
    order,
    onpick,
  }: { column: LeagueColumn; label: string; order: SortOrder; onpick: () => void } = $props();

  const way = $derived(order.ascending ? 'ascending' : 'descending');
</script>

<th scope="col" class={column} aria-sort={order.column === column ? way : undefined}>
  <button class="screen-only" onclick={onpick}>
    {#if order.column === column}
      <svg viewBox="0 0 10 6" aria-hidden="true">
        <path d={order.ascending ? 'M0 6h10L5 0z' : 'M0 0h10L5 6z'} />
      </svg>
    {/if}
    {label}
  </button>
  <!-- Chromium omits buttons from the table headings it repeats on later printed pages. -->
  <span>{label}</span>
</th>

<style>
  th {
    position: sticky;
    top: 0;
    width: 1%;
    padding: 0;
    border-bottom: 2px solid;
    background: var(--panel);
    color: var(--muted);
    font-size: 0.85em;
    vertical-align: bottom;
  }
  th[aria-sort] button {
    color: var(--accent);
  }
  button {
    display: grid;
    align-content: flex-end;
    justify-items: end;
    gap: 0.2em;
    width: 100%;
    min-width: 48px;
    min-height: 48px;
    padding: 0.2em 0.4em;
    outline-offset: -3px;
    line-height: 1;
    text-align: right;
  }
  span {
    display: none;
  }
  svg {
    width: 0.7em;
    fill: currentColor;
  }
  .name {
    width: auto;
  }
  .name button {
    justify-items: start;
  }
  @media screen and (min-width: 1250px) {
    button {
      min-width: 5.5vw;
    }
  }
  @media screen and (max-width: 700px) {
    th {
      font-size: 0.8em;
    }
  }
  @media print {
    th {
      position: static;
    }
    span {
      display: block;
      padding: 0.2em 0.4em;
      line-height: 1;
      text-align: right;
    }
    .name span {
      text-align: left;
    }
  }
</style>
