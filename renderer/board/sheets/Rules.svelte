<script lang="ts">
  import { rulesInForce } from '../../keys/rule-pages';
  import type { Scene } from '../../link/scene';
  import Shrink from '../../ui/Shrink.svelte';

  const { scene, page }: { scene: Scene; page: number } = $props();

  const MARKS = { reading: '†', house: '‡' };

  const { sections, credit, legend } = $derived(rulesInForce(scene));
  const section = $derived(sections[page]);
  const used = $derived(new Set(section?.rules.flatMap(({ mark }) => mark ?? [])));
</script>

<h2>{section?.title} <small>{scene.text.sheets.page(page + 1, sections.length)}</small></h2>
<Shrink largest={5}>
  <ul>
    {#each section?.rules ?? [] as { text, mark }, at (at)}
      <li>
        {text}{#if mark}&nbsp;<b>{MARKS[mark]}</b>{/if}
      </li>
    {/each}
  </ul>
</Shrink>
<p>
  {#each used as mark (mark)}<b>{MARKS[mark]}</b> {`${legend[mark]}. `}{/each}{credit}
</p>

<style>
  ul {
    display: grid;
    flex: 1;
    align-items: center;
    gap: 0.25em;
    line-height: 1.08;
  }
  b {
    color: var(--accent);
  }
  small,
  p {
    color: var(--muted);
    font-size: var(--least);
    font-weight: 500;
    line-height: 1.05;
  }
</style>
