<script lang="ts">
  import type { Pad } from '../keys/pad.svelte';
  import { wordingChoices, wordingIsOpen } from '../keys/wording';
  import { FormCalls } from '../link/form-calls.svelte';
  import type { Link } from '../link/link.svelte';
  import type { Scene } from '../link/scene';
  import LostGames from './LostGames.svelte';

  const { link, pad, scene }: { link: Link; pad: Pad; scene: Scene } = $props();

  const { view, text, venue } = $derived(scene);
  const calls = $derived(new FormCalls(link));
  const mayAct = $derived(!venue.kiosk.locked || link.unlocked);
</script>

{#if link.failure}<p class="alarm" role="alert">{text.failure(link.failure)}</p>{/if}
{#if venue.unsaved}<p class="alarm">{text.machine.unsaved(venue.unsaved)}</p>{/if}
{#if scene.device?.fault}<p class="alarm">{text.dice.fault(scene.device.fault)}</p>{/if}
{#if venue.kiosk.on && !venue.kiosk.locked}<p class="alarm">{text.machine.noPin}</p>{/if}
{#if venue.notices.length > 0}
  <div class="alarm" role="alert">
    <ul>
      {#each venue.notices as notice, at (at)}
        <li>
          <p>{text.notice(notice)}</p>
          {#if mayAct && notice.kind === 'games-lost'}<LostGames {calls} kept={notice.kept} {text} />{/if}
        </li>
      {/each}
    </ul>
    {#if mayAct}<button class="button" onclick={() => calls.call('dismissNotices', {})}>
        {text.console.dismiss}
      </button>{/if}
  </div>
{/if}
{#if calls.remark}
  <div class={calls.remark.refusal ? 'alarm' : 'question'} role="status">
    <p>{calls.remark.text}</p>
    <button class="button" onclick={() => calls.say(undefined)}>{text.console.dismiss}</button>
  </div>
{/if}
<!-- A game started by a script skips the wording question, so ask here without blocking play. -->
{#if view.phase !== 'idle' && wordingIsOpen(scene, view.rules)}
  <div class="question">
    <p>{text.settings.askWording}</p>
    {#each wordingChoices(scene, { back: 'all' }) as { key, label, action } (key)}
      <button class="button" onclick={() => pad.act(action)}>
        {label}
      </button>
    {/each}
  </div>
{/if}

<style>
  .question {
    padding: 0.3rem 0.7rem;
    border-radius: 0.4em;
    background: var(--panel);
  }
  div p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  ul {
    flex: 1 1 14rem;
  }
  li + li {
    margin-top: 0.3rem;
    padding-top: 0.3rem;
    border-top: 1px solid;
  }
  div,
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 0.6rem;
  }
  button {
    flex: none;
  }
</style>
