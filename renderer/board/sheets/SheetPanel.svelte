<script lang="ts">
  import type { Sheet } from '../../../protocol/table';
  import { switchesInForce } from '../../keys/rule-pages';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Guide from './Guide.svelte';
  import Hall from './Hall.svelte';
  import Ladder from './Ladder.svelte';
  import Log from './Log.svelte';
  import PhoneCode from './PhoneCode.svelte';
  import Review from './Review.svelte';
  import Rules from './Rules.svelte';
  import Takings from './Takings.svelte';
  import Tonight from './Tonight.svelte';

  const { sheet, scene, link, unit }: { sheet: Sheet; scene: Scene; link: Link; unit: number } = $props();

  const { view, text } = $derived(scene);
</script>

<div class="overlay sheet" data-sheet={sheet.kind}>
  {#if sheet.kind === 'guide'}
    <Guide {text} switches={switchesInForce(scene)} page={sheet.page} />
  {:else if sheet.kind === 'review'}
    <Review {link} {scene} {unit} page={sheet.page} />
  {:else if sheet.kind === 'ladder'}
    <Ladder {scene} />
  {:else if sheet.kind === 'rules'}
    <Rules {scene} page={sheet.page} />
  {:else if sheet.kind === 'tonight'}
    <Tonight {link} {text} {unit} />
  {:else if sheet.kind === 'hall'}
    <Hall {link} {text} {unit} />
  {:else if sheet.kind === 'takings'}
    <Takings {link} {scene} {unit} />
  {:else if sheet.kind === 'phone'}
    <PhoneCode {scene} {link} />
  {:else if view.phase !== 'idle'}
    <Log scene={{ ...scene, view }} {link} page={sheet.page} />
  {/if}
</div>

<style>
  .sheet {
    gap: var(--unit);
  }
  .sheet :global(h2) {
    font-size: calc(var(--unit) * 5.5);
    line-height: 1;
  }
</style>
