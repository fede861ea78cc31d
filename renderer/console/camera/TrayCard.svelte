<script lang="ts">
  import type { CameraSetup, Tray } from '../../../protocol/camera';
  import type { Text } from '../../../text';
  import Picture from '../../camera/Picture.svelte';
  import type { Link } from '../../link/link.svelte';
  import { polled } from '../../link/polled.svelte';
  import { WHOLE_PICTURE } from './box';
  import TrayBox from './TrayBox.svelte';
  import { verdictOf } from './verdict';

  interface Props {
    link: Link;
    text: Text;
    setup: CameraSetup;
    onbox: (tray: Tray) => void;
  }

  const { link, text, setup, onbox }: Props = $props();

  const LOOK_MS = 250;

  // Polled, because any page at the PC may be the one that reads the camera.
  const seen = polled(() => link.call('cameraView', {}), LOOK_MS);
  const verdict = $derived(seen.value && verdictOf(seen.value, text));
</script>

<p class="hint">{text.camera.drag}</p>
<Picture label={setup.label} part={WHOLE_PICTURE}>
  {#snippet children(width: number, height: number)}
    <TrayBox label={text.camera.box} {width} {height} tray={setup.tray} sight={seen.value?.sight ?? null} {onbox} />
  {/snippet}
</Picture>
<p role="status" class={{ alarm: verdict?.refusal }}>{verdict?.text ?? ''}</p>

<style>
  .hint {
    padding-bottom: 0.8em;
    color: var(--muted);
  }
  [role='status'] {
    min-height: 3em;
    padding: 0.8em 0;
    font-weight: 600;
  }
</style>
