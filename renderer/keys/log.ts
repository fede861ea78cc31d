import type { LoggedRound, LogPage } from '../../engine/log';
import type { EntryView } from '../../engine/types';
import { capital } from '../../text/vocabulary';
import type { Scene } from '../link/scene';
import { adjustPrompt } from './adjust';
import { numbered, paged } from './choices';
import { ask, type Action, type Choice, type Prompt } from './prompt';
import { retype } from './retype';

export function correctable({ entries }: LoggedRound): EntryView[] {
  return entries.filter(({ mark }) => mark !== 'implied');
}

function roundPrompt(scene: Scene, round: LoggedRound): Prompt {
  const { corrections, entry } = scene.text;
  const options = correctable(round).map((each) => ({ label: capital(entry(each)), action: retype(scene, each) }));
  return paged(scene, corrections.whichEntry(round.number), options);
}

/** Asks which entry is wrong only if the round has several. */
export function correctRound(scene: Scene, round: LoggedRound): Action {
  const [first, second] = correctable(round);
  return first && !second ? retype(scene, first) : { open: () => roundPrompt(scene, round) };
}

function logPrompt(scene: Scene, page: number, { rounds, older }: LogPage): Prompt {
  const { view, text } = scene;
  const { corrections } = text;
  const picks = rounds.map((round) => ({
    label: corrections.round(round.number),
    group: corrections.pick,
    action: { open: () => roundPrompt(scene, round) },
  }));
  const adjust: Choice[] =
    view.phase !== 'idle' && view.legal.adjust
      ? [{ key: '/', label: corrections.adjust, action: { open: () => adjustPrompt({ ...scene, view }) } }]
      : [];
  return {
    title: corrections.log,
    sheet: { kind: 'log', page },
    choices: [
      ...numbered(picks),
      ...(older ? [{ key: 'Enter', label: corrections.older, action: openLog(scene, page + 1) }] : []),
      ...adjust,
    ],
  };
}

export function openLog(scene: Scene, page = 0): Action {
  return ask('log', { table: scene.table, page }, (log) => ({ open: () => logPrompt(scene, page, log) }));
}
