<script lang="ts">
  import type { Text } from '../../../text';
  import type { ReportGroup } from '../../../text/import-report';

  const { group, text }: { group: ReportGroup; text: Text } = $props();

  /** Thousands of rows at once would stall the page. */
  const AT_FIRST = 20;
  const AT_A_TIME = 250;

  let most = $state(AT_FIRST);
</script>

<h3>{group.title}</h3>
{#if group.about}<p>{group.about}</p>{/if}
<ul aria-label={group.title}>
  {#each group.items.slice(0, most) as { line, name, note } (line)}
    <li>
      <small>{text.signUp.line(line)}</small>
      <b><bdi>{name}</bdi></b>
      <span>{note}</span>
    </li>
  {/each}
</ul>
{#if group.items.length > most}
  <button class="button" type="button" onclick={() => (most += AT_A_TIME)}>
    {text.signUp.more(group.items.length - most)}
  </button>
{/if}

<style>
  h3 {
    padding-top: 0.7rem;
  }
  p,
  small {
    color: var(--muted);
    font-size: 0.95em;
  }
  ul {
    margin: 0.3rem 0;
  }
  li {
    display: grid;
    grid-template-columns: 3.8rem 1fr 1fr;
    column-gap: 0.6rem;
    align-items: baseline;
    padding: 0.2rem 0;
    border-top: 1px solid var(--raised);
    overflow-wrap: anywhere;
  }
</style>
