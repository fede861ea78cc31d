<script lang="ts">
  import type { Failure } from '../../protocol/failure';
  import type { Text } from '../../text';
  import type { PhonePairing } from '../link/pairing.svelte';
  import { CAN_STAY_AWAKE } from '../ui/awake';
  import Outcome from '../ui/Outcome.svelte';

  const { pairing, text, trouble }: { pairing: PhonePairing; text: Text; trouble: Failure | null } = $props();

  let code = $state('');

  const failure = $derived(trouble ?? pairing.failure);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void pairing.useCode(code);
  }
</script>

<main>
  <form {onsubmit}>
    <h1>{pairing.wasPaired ? text.sharing.ended : text.sharing.notPaired}</h1>
    {#if pairing.wasPaired}<p>{text.sharing.whyEnded}</p>{/if}
    <p>{text.sharing.askCode}</p>
    <label class="labelled">
      {text.sharing.code}
      <input
        class="field"
        bind:value={code}
        required
        maxlength="20"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
      />
    </label>
    <button class="button main">{text.sharing.useCode}</button>
    <a class="button" href="/">{text.sharing.watch}</a>
    <Outcome remark={failure && { text: text.failure(failure), refusal: true }} />
    {#if !CAN_STAY_AWAKE}<p>{text.sharing.keepAwake}</p>{/if}
  </form>
</main>

<style>
  main {
    width: min(24rem, 100%);
    margin: auto;
    padding: 1rem;
  }
  form {
    display: grid;
    gap: 0.7rem;
  }
  h1 {
    line-height: 1;
  }
  .field {
    font-size: 1.8rem;
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
  .button {
    justify-content: center;
  }
</style>
