<script lang="ts">
  import { resolveSwitches, RULESETS } from '../../../engine/rulesets';
  import { CHOICES, MIN_PLAYERS, type Switches } from '../../../engine/switches';
  import type { Text } from '../../../text';
  import type { SwitchWording } from '../../../text/rulebook';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import { RANGES, type HouseForm } from './form';

  let { form = $bindable(), text }: { form: HouseForm; text: Text } = $props();

  type Name = keyof HouseForm['house'];

  const usual = $derived(resolveSwitches(form.rules, {}, MIN_PLAYERS));
  const names = $derived(Object.keys(usual).filter((name): name is Name => name !== 'specials'));
  const bankVaries = $derived(RULESETS[form.rules].banks.length > 1);

  const isNumber = (name: Name): name is keyof typeof RANGES => name in RANGES;
  const isChoice = (name: Name): name is keyof typeof CHOICES => name in CHOICES;
  const valueOf = (name: Name): Switches[Name] => form.house[name] ?? usual[name];
  const isAutomatic = (name: Name): boolean => name === 'deckels' && bankVaries && form.house.deckels === undefined;

  function sentence<Switch extends Name>(name: Switch, value: Switches[Switch]): string {
    const wording: { [Each in Name]: { sentence: (value: Switches[Each]) => string } } = text.switches;
    return isAutomatic(name) ? text.house.bankByPlayers : wording[name].sentence(value);
  }

  function choices<Switch extends keyof typeof CHOICES>(name: Switch): [Switches[Switch], string][] {
    const wording: { [Each in keyof typeof CHOICES]: { option: (value: Switches[Each]) => string } } =
      text.switches satisfies SwitchWording;
    const values: { [Each in keyof typeof CHOICES]: readonly Switches[Each][] } = CHOICES;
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
    {#if isNumber(name)}
      <input
        class="field"
        type="number"
        aria-label={label}
        {...RANGES[name]}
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
        options={isChoice(name)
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
