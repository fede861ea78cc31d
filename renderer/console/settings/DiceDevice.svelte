<script lang="ts">
  import type { DeviceView } from '../../../protocol/dice';
  import type { Text } from '../../../text';
  import { stateOf } from '../../ui/device';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';

  const { device, text, changes }: { device: DeviceView; text: Text; changes: Changes } = $props();

  const SHOWN = 10;

  const { dice } = $derived(text);
  const { table, choice, status, monitor } = $derived(device);
</script>

<section aria-label={dice.device(table, choice.path)}>
  <Setting
    label={dice.device(table, choice.path)}
    tag={dice.states[stateOf(status)]}
    about={status.fault ? dice.fault(status.fault) : undefined}
  >
    <label class="tick">
      <input
        type="checkbox"
        checked={choice.confirm}
        onchange={({ currentTarget }) => changes.chooseDice(table, { ...choice, confirm: currentTarget.checked })}
      />
      {dice.confirm}
    </label>
    <button class="button" onclick={() => changes.chooseDice(table, null)}>{dice.disconnect}</button>
  </Setting>
  <ol aria-label={dice.monitor}>
    {#each monitor.slice(-SHOWN) as line, at (at)}
      <li><code>{line.settled?.join('-') ?? line.text}</code><span>{dice.made[line.made]}</span></li>
    {:else}
      <li>{dice.nothingYet}</li>
    {/each}
  </ol>
</section>

<style>
  ol {
    margin-bottom: 0.8rem;
    padding: 0.5rem 0.7rem;
    border-radius: 0.4rem;
    background: var(--night);
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
  }
  code {
    font-size: 0.8em;
    overflow-wrap: anywhere;
  }
  span {
    flex: none;
    color: var(--accent);
  }
</style>
