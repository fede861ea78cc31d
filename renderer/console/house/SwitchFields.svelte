<script lang="ts">
  import { MIN_PLAYERS } from '../../../engine/limits';
  import { resolveSwitches, RULESETS } from '../../../engine/rulesets';
  import { isChoiceSwitch, isNumberSwitch } from '../../../engine/switches';
  import { SWITCHES, type Switches, type SwitchWith } from '../../../engine/types';
  import type { Text } from '../../../text';
  import type { SwitchWording } from '../../../text/rulebook';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { HouseForm } from './form';

  let { form = $bindable(), text }: { form: HouseForm; text: Text } = $props();

  type Name = keyof HouseForm['house'];
  type Choice = SwitchWith<readonly unknown[]>;

  const usual = $derived(resolveSwitches(form.rules, {}, MIN_PLAYERS));
  const names = $derived(Object.keys(usual).filter((name): name is Name => name !== 'specials'));
  const bankVaries = $derived(RULESETS[form.rules].banks.length > 1);

  const valueOf = (name: Name): Switches[Name] => form.house[name] ?? usual[name];
  const isAutomatic = (name: Name): boolean => name === 'deckels' && bankVaries && form.house.deckels === undefined;

  function sentence<Switch extends Name>(name: Switch, value: Switches[Switch]): string {
    const wording: { [Each in Name]: { sentence: (value: Switches[Each]) => string } } = text.switches;
    return isAutomatic(name) ? text.house.bankByPlayers : wording[name].sentence(value);
  }

  function choices<Switch extends Choice>(name: Switch): [Switches[Switch], string][] {
    const wording: { [Each in Choice]: { option: (value: Switches[Each]) => string } } =
      text.switches satisfies SwitchWording;
    const values: { [Each in Choice]: readonly Switches[Each][] } = SWITCHES;
    return values[name].map((value) => [value, wording[name].option(value)]);
  }

  function set(name: Name, value: Switches[Name] | undefined): void {
    form.house = { ...form.house, [name]: value };
  }
</script>

{#each names as name (name)}
  {const { label } = $derived(text.switches[name])}
  {const changed = $derived(name === 'deckels' ? form.house.deckels !== undefined : valueOf(name) !== usual[name])}
  <Setting {label} about={sentence(name, valueOf(name))} tag={changed ? text.house.changed : undefined}>
    {#if isNumberSwitch(name)}
      <input
        class="field"
        type="number"
        aria-label={label}
        {...SWITCHES[name]}
        placeholder={isAutomatic(name) ? text.house.automatic : String(usual[name])}
        bind:value={
          () => form.house[name],
          (value: number | null | undefined) => {
            set(name, value ?? undefined);
          }
        }
      />
    {:else}
      <Options
        {label}
        options={isChoiceSwitch(name)
          ? choices(name)
          : [
              [true, text.house.on],
              [false, text.house.off],
            ]}
        value={valueOf(name)}
        onpick={(value: Switches[Name]) => set(name, value)}
      />
    {/if}
  </Setting>
{/each}

<style>
  input {
    width: 9em;
  }
</style>
