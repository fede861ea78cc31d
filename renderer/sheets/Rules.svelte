<script lang="ts">
  import type { Scene } from '../keys/prompt';
  import { rulesInForce } from './rules';

  const { scene, page }: { scene: Scene; page: number } = $props();

  const MARKS = { reading: '†', house: '‡' };

  const { sections, credit, legend } = $derived(rulesInForce(scene));
  const section = $derived(sections[page]);
</script>

<h2>{section?.title} <small>{scene.text.sheets.page(page + 1, sections.length)}</small></h2>
<ul>
  {#each section?.rules ?? [] as { text, mark }, at (at)}
    <li>
      {text}{#if mark}&nbsp;<b>{MARKS[mark]}</b>{/if}
    </li>
  {/each}
</ul>
<p><b>{MARKS.reading}</b> {legend.reading}. <b>{MARKS.house}</b> {legend.house}. {credit}</p>

<style>
  ul {
    display: grid;
    flex: 1;
    align-items: center;
    font-size: calc(var(--unit) * 3.9);
    line-height: 1;
  }
  :global(.squat:not(.narrow)) ul {
    font-size: calc(var(--unit) * 3.3);
  }
  b {
    color: var(--accent);
  }
  small,
  p {
    color: var(--muted);
    font-size: var(--least);
    font-weight: 500;
    line-height: 1;
  }
</style>
