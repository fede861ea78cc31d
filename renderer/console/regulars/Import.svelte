<script lang="ts">
  import type { Named } from '../../../engine/records/record';
  import type { Input } from '../../../protocol/calls';
  import type { SignUpNote, SignUpPreview } from '../../../protocol/roster';
  import type { PreviewRow } from '../../../protocol/sheet';
  import { signUpCounts, signUpNote } from '../../../text/sign-up-notes';
  import { FormCalls } from '../../link/form-calls.svelte';
  import type { Link } from '../../link/link.svelte';
  import BringSheet from '../sheet/BringSheet.svelte';

  /** `onimport` gets everyone on the list, new or known. */
  let {
    link,
    wide = $bindable(false),
    onimport,
  }: { link: Link; wide?: boolean; onimport?: (people: readonly Named[]) => void } = $props();

  const calls = $derived(new FormCalls(link));
  const { text } = $derived(link);

  async function store(brought: Input<'importPlayers'>, shown: SignUpPreview): Promise<object | null> {
    const done = await calls.call('importPlayers', brought, text.signUp.done(...signUpCounts(shown)));
    if (done) onimport?.(done.people);
    return done;
  }
</script>

<BringSheet
  {text}
  {calls}
  {store}
  bind:wide
  words={text.signUp}
  preview={(brought: Input<'previewImport'>) => calls.call('previewImport', brought)}
  note={(row: PreviewRow<SignUpNote>) => signUpNote(row, text)}
  confirm={(shown: SignUpPreview) => text.signUp.add(signUpCounts(shown)[0])}
/>
