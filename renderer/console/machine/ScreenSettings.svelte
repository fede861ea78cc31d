<script lang="ts">
  import type { Display, Machine } from '../../../protocol/machine';
  import type { Text } from '../../../text';
  import OnOff from '../../ui/OnOff.svelte';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { ThisPc } from './machine.svelte';

  const { pc, displays, chosen, text }: { pc: ThisPc; displays: readonly Display[]; chosen: Machine; text: Text } =
    $props();

  const { machine } = $derived(text);
  const { tv } = $derived(chosen);
  const describe = ({ label, width, height }: Display, at: number): string =>
    machine.display(at + 1, label, width, height);
  const current = $derived(typeof tv === 'string' ? tv : (displays.find(({ id }) => id === tv.id) ?? tv));
  const options = $derived<[Machine['tv'], string][]>([
    ['auto', machine.auto],
    ...(displays.length > 1 ? displays : []).map((display, at): [Display, string] => [display, describe(display, at)]),
    ...(typeof current === 'string' || displays.includes(current)
      ? []
      : [[current, machine.away(describe(current, displays.length))] satisfies [Display, string]]),
    ['none', machine.none],
  ]);
</script>

<div class="card">
  <h2>{machine.screens}</h2>
  <Setting label={machine.tv} about={machine.tvAbout}>
    <Options
      label={machine.tv}
      {options}
      value={current}
      onpick={(picked: Machine['tv']) => pc.call('setMachine', { tv: picked })}
    />
  </Setting>
  <OnOff
    label={machine.startAtLogin}
    about={machine.startAtLoginAbout}
    {text}
    value={chosen.startAtLogin}
    onpick={(startAtLogin: boolean) => pc.call('setMachine', { startAtLogin })}
  />
</div>
