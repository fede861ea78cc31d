<script lang="ts">
  import { LEVELS, type Level } from '../../../engine/types';
  import type { Text } from '../../../text';
  import { computerNames, isComputersName } from '../../keys/computer';
  import Options from '../../ui/Options.svelte';

  interface Props {
    names: readonly string[];
    text: Text;
    level: Level;
    practice: boolean;
    onadd: (name: string) => void;
  }

  let { names, text, level = $bindable(), practice = $bindable(), onadd }: Props = $props();

  const withComputer = $derived(names.some(isComputersName));
  const free = $derived(computerNames(names.length + 1).find((name) => !names.includes(name)) ?? '');
</script>

<div class="row centred">
  <button class="button" type="button" onclick={() => onadd(free)}>{text.practice.add}</button>
  {#if withComputer}
    <Options
      label={text.practice.level}
      options={LEVELS.map((each) => [each, text.practice.levels[each]])}
      value={level}
      onpick={(picked: Level) => (level = picked)}
    />
  {/if}
  <label class="tick">
    <input
      type="checkbox"
      checked={practice || withComputer}
      disabled={withComputer}
      onchange={() => (practice = !practice)}
    />
    {text.practice.only}
  </label>
</div>
