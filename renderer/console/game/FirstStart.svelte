<script lang="ts">
  import { itemAt } from '../../../engine/list';
  import { nameFault, tidyName } from '../../../engine/names';
  import { isFailure } from '../../../protocol/failure';
  import type { Preferences } from '../../../protocol/venue';
  import { ruleSets } from '../../keys/rule-sets';
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import Options from '../../ui/Options.svelte';
  import Outcome from '../../ui/Outcome.svelte';
  import { Changes } from '../settings/changes';
  import LanguagePicker from '../settings/LanguagePicker.svelte';
  import { asUsual } from '../../keys/usual-rules';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  let shown = $state(false);
  let typed = $state('');
  let picked = $state(0);

  const changes = $derived(new Changes(link));
  const { text } = $derived(scene);
  const { welcome } = $derived(text.console);
  const sets = $derived(ruleSets(scene));

  // Asked once, since the first answer that is saved ends the first start, and the card must stay for the others.
  // svelte-ignore state_referenced_locally
  void link.call('firstStart', {}).then((answer) => (shown = !isFailure(answer) && answer.first));

  /** Saving nothing also ends the first start. */
  async function finish(change: Partial<Preferences>): Promise<void> {
    if (await changes.call('setPreferences', change)) shown = false;
  }

  /** Each answer is saved as it is given, since a game may be started without the card being finished. */
  function keepName(): void {
    const name = tidyName(typed);
    if (name && !nameFault(name)) void changes.call('setPreferences', { name });
  }

  function pick(at: number): void {
    picked = at;
    void changes.call('setPreferences', { usualRules: asUsual(itemAt(sets, at)) });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const name = tidyName(typed);
    const fault = name && nameFault(name);
    if (fault) changes.complain(text.console.badName(name, fault));
    else void finish({ ...(name && { name }), usualRules: asUsual(itemAt(sets, picked)) });
  }
</script>

{#if shown}
  <form class="card" aria-label={welcome.title} {onsubmit}>
    <div class="head">
      <h2>{welcome.title}</h2>
      <p>{welcome.about}</p>
    </div>
    <div class="row">
      <label class="labelled name">
        {welcome.name}<input class="field" dir="auto" autocomplete="off" bind:value={typed} onchange={keepName} />
      </label>
      <div class="labelled">{text.settings.language}<LanguagePicker {scene} {changes} /></div>
      <div class="labelled">
        {text.settings.usualRules}
        <Options
          label={text.settings.usualRules}
          options={sets.map(({ name }, at) => [at, name])}
          value={picked}
          onpick={pick}
        />
      </div>
      <div class="row decide">
        <button class="button main">{welcome.save}</button>
        <button class="button" type="button" onclick={() => finish({})}>{welcome.skip}</button>
      </div>
    </div>
    {#if changes.remark}<Outcome remark={changes.remark} />{/if}
  </form>
{/if}

<style>
  form {
    display: grid;
    gap: 0.5em;
    padding-bottom: var(--gutter);
    border-color: var(--accent);
    background: var(--felt);
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 1em;
  }
  h2 {
    padding-bottom: 0;
    font-size: 1.35em;
  }
  p {
    color: var(--muted);
  }
  form > .row {
    gap: 0.6em var(--gutter);
  }
  .name {
    flex: 1 1 14em;
  }
  .labelled > :global([role='group']) {
    color: var(--cream);
  }
</style>
