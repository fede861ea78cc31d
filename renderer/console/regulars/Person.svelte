<script lang="ts">
  import type { Regular } from '../../../protocol/roster';
  import type { Text } from '../../../text';

  interface Props {
    person: Regular;
    text: Text;
    open: boolean;
    onclick: () => void;
  }

  const { person, text, open, onclick }: Props = $props();

  const { regulars } = $derived(text);
</script>

<button aria-expanded={open} {onclick}>
  <span class="who">
    <b><bdi>{person.name}</bdi></b>
    {#if person.team}<bdi class="team">{person.team}</bdi>{/if}
    {#if person.retired}<mark>{regulars.retired}</mark>{/if}
    {#if person.aliases.length > 0}<small>{regulars.alsoSpelt(person.aliases.map(({ name }) => name))}</small>{/if}
  </span>
  <span class="games">{regulars.games(person.games)}</span>
  <svg class="art" viewBox="0 0 20 20" aria-hidden="true"><path d={open ? 'M4 13l6-6 6 6' : 'M4 7l6 6 6-6'} /></svg>
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    width: 100%;
    min-height: var(--control);
    padding: 0.3rem 0;
    text-align: start;
  }
  button:hover b {
    color: var(--accent);
  }
  .who {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.7rem;
    overflow-wrap: anywhere;
  }
  [aria-expanded='true'] b {
    color: var(--accent);
  }
  .team,
  .games,
  small {
    color: var(--muted);
  }
  small {
    flex-basis: 100%;
    font-size: 0.95em;
  }
  path {
    fill: none;
    stroke: currentcolor;
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* The editor then opens to the side. */
  @media (min-width: 1100px) {
    svg {
      transform: rotate(-90deg);
    }
  }
</style>
