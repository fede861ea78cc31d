import type { Preview } from '../../engine/preview';
import { LATER_ENTRIES, type Correction, type EntryView, type Misfit } from '../../engine/types';
import type { TableView } from '../../engine/view';
import { holdingChanges } from '../../text/changes';
import { nameAt } from '../../text/payment';
import type { Scene } from '../link/scene';
import { ask, type Action, type Choice, type Prompt } from './prompt';

function changes({ view, text }: Scene, then: TableView): string[] {
  const { corrections } = text;
  const moved = holdingChanges(text, view.players, then.players);
  const atCup = nameAt(then, then.toPlay);
  return [
    ...(moved.length > 0 ? moved : [corrections.noChange]),
    ...(then.phase === 'over' ? [corrections.nowOver(nameAt(then, then.loser))] : []),
    ...(then.phase !== 'over' && view.phase === 'over' ? [corrections.nowRunning] : []),
    ...(atCup && atCup !== nameAt(view, view.toPlay) ? [corrections.nowToPlay(atCup)] : []),
  ];
}

function confirmPrompt(scene: Scene, old: EntryView, correction: Correction, preview: Preview): Prompt {
  const { corrections, entry } = scene.text;
  const {
    replacement,
    misfits: [first],
    misfitCount,
  } = preview;
  return {
    title: replacement ? corrections.becomes(entry(old), entry(replacement)) : corrections.struck(entry(old)),
    lines: [...changes(scene, preview.table), ...(first ? [corrections.dropped(misfitCount, entry(first))] : [])],
    choices: [
      {
        key: '+',
        label: corrections.apply,
        main: true,
        action: { send: { ...correction, ...(first && { drop: true, assume: true }) }, rev: preview.table.rev },
      },
    ],
  };
}

type Tried = readonly [Correction, Preview];

/** Offers only the alternatives that keep more later entries than dropping the misfits would. */
function misfitPrompt(scene: Scene, old: EntryView, first: Misfit, strict: Tried, others: readonly Tried[]): Prompt {
  const { corrections, entry } = scene.text;
  const count = strict[1].misfitCount;
  const confirm = (tried: Tried): Action => ({ open: () => confirmPrompt(scene, old, ...tried) });
  const ways = others.map((tried, at): Choice => {
    const [{ later = 'in-order' }, { misfitCount }] = tried;
    const label =
      misfitCount > 0 ? corrections.stillDrops(corrections.later[later], misfitCount) : corrections.later[later];
    return { key: String(at + 7), label, action: confirm(tried), hidden: misfitCount >= count };
  });
  return {
    title: corrections.misfit(first.round, entry(first)),
    detail: corrections.misfits(count),
    keepsOpen: true,
    choices: [...ways, { key: '9', label: corrections.drop(count), action: confirm(strict) }],
  };
}

/** Previews a correction. If later entries no longer fit, it first asks what to do with them. */
export function preview(scene: Scene, old: EntryView, correction: Correction): Action {
  const { table } = scene;
  return ask('preview', { table, correction }, (strict) => {
    const [first] = strict.misfits;
    if (!first) return { open: () => confirmPrompt(scene, old, correction, strict) };

    const tryNext = (tried: readonly Tried[]): Action => {
      const later = LATER_ENTRIES[tried.length];
      if (!later) return { open: () => misfitPrompt(scene, old, first, [correction, strict], tried) };
      const way = { ...correction, later };
      return ask('preview', { table, correction: way }, (result) => tryNext([...tried, [way, result]]));
    };
    return tryNext([]);
  });
}
