<script lang="ts">
  import { isFailure } from '../../protocol/failure';
  import type { Pad } from '../keys/pad.svelte';
  import Panel from '../keys/Panel.svelte';
  import { pinDialog } from '../keys/pin';
  import type { Action, Choice } from '../keys/prompt';
  import type { Scene } from '../link/scene';
  import Outcome from '../ui/Outcome.svelte';

  const { pad, scene, back, onunlock }: { pad: Pad; scene: Scene; back: Choice; onunlock?: () => void } = $props();

  const unlock = (pin: string): Action => ({
    ask: async (link) => {
      const result = await link.call('unlock', { pin });
      if (isFailure(result)) return { refuse: scene.text.failure(result), closing: true };
      onunlock?.();
      return { back: 'all' };
    },
  });

  $effect(() =>
    pad.coverWith((now) => {
      const prompt = pinDialog(unlock)(now);
      return { ...prompt, choices: [...prompt.choices, back] };
    }),
  );
</script>

<div>
  <h1 class="unseen">{scene.text.machine.kiosk}</h1>
  <Panel {pad} {scene} modes={false} />
  <Outcome remark={pad.remark} />
</div>

<style>
  div {
    display: grid;
    gap: 0.5rem;
    grid-template-rows: minmax(min-content, 28em) auto;
    width: min(22em, 100%);
    margin: auto;
  }
</style>
