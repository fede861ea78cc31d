<script lang="ts">
  import type { Snippet } from 'svelte';
  import { RULESET_NAMES, type RulesetName } from '../../../engine/types';
  import type { Text } from '../../../text';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import ForfeitFields from './ForfeitFields.svelte';
  import type { HouseForm } from './form';
  import SpecialFields from './SpecialFields.svelte';
  import SwitchFields from './SwitchFields.svelte';

  interface Props {
    form: HouseForm;
    textIn: (rules: RulesetName) => Text;
    onsave: () => void;
    /** The buttons and the outcome, which stay in view beneath the form. */
    children: Snippet;
  }

  let { form = $bindable(), textIn, onsave, children }: Props = $props();

  const text = $derived(textIn(form.rules));
  const { house } = $derived(text);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onsave();
  }
</script>

<form class="card" novalidate {onsubmit}>
  <div class="rows">
    <div class="pairs">
      <Setting label={house.name}>
        <input class="field" size="28" aria-label={house.name} bind:value={form.name} />
      </Setting>
      <Setting label={house.basedOn} about={text.console.blurbs[form.rules]}>
        <Options
          label={house.basedOn}
          options={RULESET_NAMES.map((rules) => [rules, textIn(rules).words.title])}
          value={form.rules}
          onpick={(rules: RulesetName) => (form.rules = rules)}
        />
      </Setting>
      <SwitchFields bind:form {text} />
    </div>
    <SpecialFields bind:rows={form.specials} {text} />
    <Setting label={house.buys} about={house.buysAbout}>
      <input class="field" size="28" aria-label={house.buys} placeholder={text.words.beer} bind:value={form.buys} />
    </Setting>
    <ForfeitFields bind:rows={form.forfeits} {text} />
  </div>
  <div class="actions">{@render children()}</div>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0;
  }
  .rows {
    position: relative;
    flex: 1;
    padding: 0 1rem;
    overflow-y: auto;
  }
  /* Hides the first row's rule. */
  .pairs {
    margin-top: -1px;
  }
  .actions,
  .rows :global(.fields) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .actions {
    position: sticky;
    bottom: 0;
    padding: 0.6rem 1rem;
    border-radius: 0 0 0.6rem 0.6rem;
    background: var(--panel);
    border-top: 1px solid var(--line);
  }
  .rows :global(.fields) {
    align-items: flex-end;
    padding-bottom: 0.6rem;
  }
  .rows :global(.fields label:not(.tick)) {
    display: grid;
    color: var(--muted);
    font-size: 0.85em;
  }
  .rows :global(.grows) {
    flex: 1;
  }
</style>
