<script lang="ts">
  import type { Action, Prompt } from '../keys/prompt';

  const { field, act }: { field: NonNullable<Prompt['field']>; act: (action: Action) => void } = $props();

  let typed = $state('');

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Escape') act({ back: 'one' });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    act(field.submit(typed));
  }
</script>

<form {onsubmit}>
  <label>
    {field.label}
    <input class="field" bind:value={typed} {onkeydown} autocomplete="off" data-takes-letters />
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
