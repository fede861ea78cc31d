import { traitsOf } from '../../engine/command';
import { rework } from '../../engine/correction';
import { digits } from '../../engine/dice';
import { entryView } from '../../engine/entry';
import { isRefusal } from '../../engine/refusal';
import { UNUSED, type Timeline } from '../../engine/timeline';
import type { Correction, EntryView } from '../../engine/types';
import type { GameView, TableView } from '../../engine/view';
import type { Answer } from '../../protocol/table';
import type { Text } from '../../text';
import { holdingChanges } from '../../text/changes';
import { textAt } from '../../text/languages';
import type { Locale } from '../../text/locale';
import { nameAt, namePayment } from '../../text/payment';
import { capital } from '../../text/vocabulary';

function roundLines(view: GameView, { story }: Text): string[] {
  const { lastRound } = view;
  if (!lastRound) return [];
  const hands = lastRound.hands.map(({ seat, dice }) => `${nameAt(view, seat) ?? ''} ${digits(dice)}`).join(', ');
  const stage = view.switches.legs > 1 ? `, ${story.stage(lastRound.stage, view.switches.legs)}` : '';
  const title = `${capital(story.round(lastRound.number))}${stage}`;
  return [`${title}${hands && `: ${hands}`}`, `  ${story.settled(namePayment(view, lastRound))}`];
}

/** The entries that no round's line would show. */
function asideLines({ story, forfeit, entry }: Text, { command, name }: EntryView): string[] {
  if (command.type === 'pass') return [story.passes(name ?? '')];
  if (command.type === 'join') return [story.joins(name ?? '')];
  if (command.type === 'leave') return [story.leaves(name ?? '')];
  if (command.type === 'penalty') return [story.booked(name ?? '', forfeit(command.reason))];
  if (command.type === 'served') return [story.served(name ?? '', forfeit(command.reason))];
  const { kind } = traitsOf(command);
  return kind === 'change' || kind === 'note' ? [`${capital(entry({ command, name }))}.`] : [];
}

/** What was replaced, what was dropped for it, and whose pile or legs it changed. */
function correctionLines({ latest }: Timeline, correction: Correction, view: GameView, text: Text): string[] {
  const { corrections, entry } = text;
  const reworked = rework(latest, correction);
  if (isRefusal(reworked)) return [];
  const { replacement, misfits } = reworked;
  const old = entry(entryView(reworked.old));
  const changes = holdingChanges(text, latest?.game.players ?? [], view.players);
  const dropped = misfits[0] ? [corrections.dropped(misfits.length, entry(misfits[0]))] : [];
  const title = replacement ? corrections.becomes(old, entry(entryView(replacement))) : corrections.struck(old);
  return [`${title}.`, ...[...dropped, ...changes].map((line) => `  ${line}.`)];
}

function ending(view: GameView, { story }: Text): string {
  if (view.phase !== 'over') return story.unfinished(nameAt(view, view.toPlay));
  const loser = nameAt(view, view.loser);
  if (loser) return story.buys(loser);
  return view.loserName === null ? story.nobodyLost : story.loserLeft(view.loserName);
}

/** The lines to print for an accepted command. A correction needs `past`, the timeline before it. */
export function report(before: TableView, { table: view, events }: Answer, past = UNUSED, locale?: Locale): string[] {
  const text = textAt(view, locale);
  if (before.undo && view.redo?.rev === before.undo.rev) return [text.story.undone(text.entry(before.undo))];
  if (before.redo && view.undo?.rev === before.redo.rev) return [text.story.redone(text.entry(before.redo))];
  if (view.phase === 'idle') return [];

  if (view.undo?.command.type === 'correct') return correctionLines(past, view.undo.command, view, text);
  const type = view.undo?.command.type;
  if (type === 'new-game' || type === 'rematch') {
    return [`${text.story.rules}: ${view.players.map((player) => player.name).join(', ')}`];
  }
  const roundEnded = before.phase !== 'idle' && view.lastRound?.number !== before.lastRound?.number;
  return [
    ...(events.some((event) => event.type === 'hum') ? [text.story.hum] : []),
    ...(view.undo ? asideLines(text, view.undo) : []),
    ...(view.restarted && before.phase !== 'idle' && !before.restarted ? [text.story.restarted] : []),
    ...(roundEnded ? roundLines(view, text) : []),
  ];
}

export function standings(view: TableView, locale?: Locale): string[] {
  const text = textAt(view, locale);
  if (view.phase === 'idle') return [text.story.idle];
  const { player, deckels, legs, owes, bank } = text.story.columns;
  const rows = [
    [player, deckels, legs, owes],
    ...view.players.map((each) => [
      each.name,
      String(each.deckels),
      String(each.legs),
      each.owes.map(text.forfeit).join(', '),
    ]),
    [bank, String(view.bank), '', ''],
  ];
  const width = Math.max(...rows.map(([name = '']) => name.length));
  const table = rows.map(([name = '', pile = '', taken = '', owed = '']) =>
    `${name.padEnd(width)}  ${pile.padStart(deckels.length)}  ${taken.padStart(legs.length)}  ${owed}`.trimEnd(),
  );
  return [...table, '', ending(view, text)];
}
