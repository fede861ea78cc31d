import { LATER_ENTRIES, type Correction } from '../../engine/command';
import type { EntryView } from '../../engine/entry';
import type { Preview } from '../../engine/preview';
import type { TableView } from '../../engine/view';
import { nameAt } from '../../text/payment';
import { ask, type Action, type Choice, type Prompt, type Scene } from './prompt';

function changes({ view, text: { mending } }: Scene, then: TableView): string[] {
  const moved = then.players.flatMap(({ id, name, deckels, legs }) => {
    const now = view.players.find((player) => player.id === id) ?? { deckels: 0, legs: 0 };
    return [
      ...(now.deckels === deckels ? [] : [mending.pileChange(name, now.deckels, deckels)]),
      ...(now.legs === legs ? [] : [mending.legChange(name, now.legs, legs)]),
    ];
  });
  const atCup = nameAt(then, then.toPlay);
  return [
    ...(moved.length > 0 ? moved : [mending.noChange]),
    ...(then.phase === 'over' ? [mending.nowOver(nameAt(then, then.loser))] : []),
    ...(then.phase !== 'over' && view.phase === 'over' ? [mending.nowRunning] : []),
    ...(atCup && atCup !== nameAt(view, view.toPlay) ? [mending.nowToPlay(atCup)] : []),
  ];
}

function confirmPrompt(scene: Scene, old: EntryView, correction: Correction, preview: Preview): Prompt {
  const { mending, entry } = scene.text;
  const {
    replacement,
    misfits: [first],
    misfitCount,
  } = preview;
  return {
    title: replacement ? mending.becomes(entry(old), entry(replacement)) : mending.struck(entry(old)),
    lines: [...changes(scene, preview.table), ...(first ? [mending.dropped(misfitCount, entry(first))] : [])],
    choices: [
      { key: '+', label: mending.apply, main: true, action: { send: { ...correction, ...(first && { drop: true }) } } },
    ],
  };
}

/** Shows what a correction would do and, where later entries no longer fit, asks what to do about them first. */
export function preview(scene: Scene, old: EntryView, correction: Correction): Action {
  const { table, text } = scene;
  const confirm = (chosen: Correction, result: Preview): Action => ({
    open: () => confirmPrompt(scene, old, chosen, result),
  });

  return ask('preview', { table, correction }, (strict) => {
    const [first] = strict.misfits;
    if (!first) return confirm(correction, strict);
    const ways = LATER_ENTRIES.map((later, at): Choice => {
      const chosen = { ...correction, later };
      const action = ask('preview', { table, correction: chosen }, (result) => confirm(chosen, result));
      return { key: String(at + 7), label: text.mending.later[later], action };
    });
    return {
      open: () => ({
        title: text.mending.misfit(first.round, text.entry(first)),
        detail: text.mending.misfits(strict.misfitCount),
        choices: [
          ...ways,
          { key: '9', label: text.mending.drop(strict.misfitCount), action: confirm(correction, strict) },
        ],
      }),
    };
  });
}
