<script lang="ts">
  import type { Text } from '../../../text';
  import { reveal } from '../../ui/reveal';
  import type { ConsentRequest } from './orders.svelte';

  const { question, text }: { question: ConsentRequest; text: Text } = $props();

  const { organiser } = $derived(text);
  const lines = $derived(question.consequences.map((each) => text.consequences.ahead(each, text.list)));
</script>

<div class="row" role="alertdialog" aria-label={organiser.areYouSure} {@attach reveal}>
  <div class="lines">
    {#each lines as line (line)}<p>{line}</p>{/each}
  </div>
  <button class="button main" onclick={() => question.answer(true)}>{organiser.goAhead}</button>
  <button class="button" onclick={() => question.answer(false)}>{organiser.cancel}</button>
</div>

<style>
  .row {
    position: sticky;
    bottom: 0;
    align-items: center;
    padding: 0.6rem;
    border: 2px solid var(--accent);
    border-radius: 0.5rem;
    background: var(--panel);
  }
  .lines {
    flex: 1 1 16rem;
    overflow-wrap: anywhere;
  }
</style>
