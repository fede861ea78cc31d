<script lang="ts">
  import type { Link } from '../../link/link.svelte';
  import type { Scene } from '../../link/scene';
  import FormPage from '../../ui/FormPage.svelte';
  import Setting from '../../ui/Setting.svelte';
  import BackupSettings from './BackupSettings.svelte';
  import KioskSettings from './KioskSettings.svelte';
  import { ThisPc } from './machine.svelte';
  import ScreenSettings from './ScreenSettings.svelte';

  const { link, scene }: { link: Link; scene: Scene } = $props();

  const LINES_SHOWN = 12;

  const pc = $derived(new ThisPc(link));
  const { text } = $derived(scene);

  $effect(() => void pc.look());
</script>

<FormPage title={text.machine.title} remark={pc.remark} columns>
  {#if pc.known}
    {const { displays, machine, data } = $derived(pc.known)}
    <div class="stack">
      {#if displays}<ScreenSettings {pc} {displays} chosen={machine} {text} />{/if}
      <KioskSettings {pc} {scene} />
      <div class="card">
        <h2>{text.machine.log}</h2>
        <Setting label={text.machine.log} about={text.machine.logAbout(data)}>
          <button class="button" onclick={() => pc.saveLog()}>
            {text.machine.saveLog}
          </button>
        </Setting>
        <pre>{pc.log.trimEnd().split('\n').slice(-LINES_SHOWN).join('\n')}</pre>
      </div>
    </div>
    <BackupSettings {pc} known={pc.known} {text} />
  {/if}
</FormPage>

<style>
  pre {
    margin: 0 0 1rem;
    padding: 0.6rem;
    border-radius: 0.4rem;
    background: var(--night);
    font-size: 0.85em;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
