<script lang="ts">
  import type { Pad } from './pad.svelte';

  const { label, pad }: { label: string; pad: Pad } = $props();

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape' && !pad.busy) pad.act({ back: 'one' });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    pad.press('Enter', event.timeStamp);
  }
</script>

<form {onsubmit}>
  <label>
    {label}
    <input
      class="field"
      bind:value={() => pad.name, (typed) => pad.setName(typed)}
      {onkeydown}
      autocomplete="off"
      data-takes-letters
      data-pad-field
    />
  </label>
</form>

<style>
  label {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  input {
    flex: 1;
    min-width: 0;
  }
</style>
