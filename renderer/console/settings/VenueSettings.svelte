<script lang="ts">
  import { itemAt } from '../../../engine/list';
  import { nameFault, tidyName } from '../../../engine/names';
  import { MEGABYTES } from '../../../protocol/limits';
  import { ruleSets } from '../../keys/rule-sets';
  import type { Scene } from '../../link/scene';
  import { USUAL_ACCENT } from '../../ui/accent';
  import FileButton from '../../ui/FileButton.svelte';
  import { isPicture, type Logo } from '../../ui/logo.svelte';
  import Options from '../../ui/Options.svelte';
  import Setting from '../../ui/Setting.svelte';
  import type { Changes } from './changes';
  import { asUsual, usualSet } from '../../keys/usual-rules';

  const { scene, changes, logo }: { scene: Scene; changes: Changes; logo: Logo } = $props();

  const { settings, board } = $derived(scene.text);
  const { preferences, media } = $derived(scene.venue);
  const sets = $derived(ruleSets(scene));

  async function rename(typed: string): Promise<void> {
    const name = tidyName(typed);
    const fault = name && nameFault(name);
    if (fault) changes.complain(scene.text.console.badName(name, fault));
    else await changes.prefer({ name: name || null });
  }

  async function pickLogo(file: File): Promise<void> {
    if (await isPicture(file)) await changes.fill('logo', file);
    else changes.complain(settings.notPicture(file.name));
  }
</script>

<div class="card">
  <h2>{settings.venue}</h2>
  <Setting label={settings.name} about={settings.nameAbout}>
    <input
      class="field"
      size="28"
      aria-label={settings.name}
      placeholder={board.title}
      value={preferences.name ?? ''}
      onchange={({ currentTarget }) => rename(currentTarget.value)}
    />
  </Setting>
  <Setting label={settings.usualRules} about={settings.usualRulesAbout}>
    <Options
      label={settings.usualRules}
      options={sets.map(({ name }, at) => [at, name])}
      value={usualSet(scene) ?? -1}
      onpick={(at: number) => changes.prefer({ usualRules: asUsual(itemAt(sets, at)) })}
    />
  </Setting>
  <Setting label={settings.logo} about={logo.broken ? settings.logoBroken : settings.logoAbout}>
    {#if logo.url}<img class="logo" src={logo.url} alt={media.logo?.name} />{/if}
    {#if media.logo}<button class="button" type="button" onclick={() => changes.empty('logo')}>
        {settings.remove}
      </button>{/if}
    <FileButton
      label={settings.choose}
      accept="image/*"
      megabytes={MEGABYTES.picture}
      onpick={pickLogo}
      onfail={changes.fail}
    />
  </Setting>
  <Setting label={settings.accent} about={settings.accentAbout}>
    {#if preferences.accent}
      <button class="button" type="button" onclick={() => changes.prefer({ accent: null })}>{settings.reset}</button>
    {/if}
    <input
      class="field"
      type="color"
      aria-label={settings.accent}
      value={preferences.accent ?? USUAL_ACCENT}
      onchange={({ currentTarget }) => changes.prefer({ accent: currentTarget.value })}
    />
  </Setting>
</div>

<style>
  img {
    max-width: 8rem;
    height: 48px;
    object-fit: contain;
  }
  [type='color'] {
    width: 5rem;
    padding: 0.2rem;
  }
</style>
