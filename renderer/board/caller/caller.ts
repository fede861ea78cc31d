import { FACES } from '../../../engine/types';
import { isFailure } from '../../../protocol/failure';
import type { Link } from '../../link/link.svelte';
import { pronounced, sentencesFor } from './sentences';
import type * as Voice from './voice';

/** Speaks each new command, on the one screen that plays the table's sounds. Returns a function that stops it. */
export function startCaller(link: Link, voice: Pick<typeof Voice, 'say' | 'hush' | 'voiceFor'>): () => void {
  let last = link.known;
  // Asking once makes the system load its voices, in time for the first call.
  voice.voiceFor(link.text.locale.language);

  const stop = link.listen(({ table: view, events }) => {
    const [before, now] = [last, link.known];
    if (now?.table === before?.table && view.rev === before?.view.rev) return;
    last = now;
    if (!now || !link.speaking) return;
    voice.hush();
    // After an undo or a redo, the entry on top is an older one.
    const isNew = now.table === before?.table && view.undo?.rev === view.rev;
    const { muted, volume } = now.venue.preferences;
    if (!isNew || muted || view.phase === 'idle') return;
    void link.call('sayings', { table: now.table }).then((answer) => {
      if (last !== now) return;
      const { text } = link;
      const sayings = new Map(isFailure(answer) ? [] : answer.sayings);
      // "Max 5" is a hand, even with a Max at the table.
      const names = [...view.players.map(({ name }) => name), ...FACES.map(text.words.max)];
      voice.say(
        pronounced(sentencesFor({ view, text, venue: now.venue }, events), names, sayings),
        text.locale.language,
        volume,
      );
    });
  });
  return () => {
    stop();
    last = null;
    voice.hush();
  };
}
