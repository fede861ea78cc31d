import type { LoggedRound, LogPage } from '../../engine/log';
import { capital } from '../../text/vocabulary';
import type { Scene } from '../link/scene';
import { adjustPrompt } from './adjust';
import { numbered, paged } from './choices';
import { ask, type Action, type Choice, type Prompt } from './prompt';
import { retype } from './retype';

function roundPrompt(scene: Scene, round: LoggedRound): Prompt {
  const { corrections, entry } = scene.text;
  const entries = round.entries.filter(({ mark }) => mark !== 'implied');
  const options = entries.map((each) => ({ label: capital(entry(each)), action: retype(scene, each) }));
  return paged(scene, corrections.whichEntry(round.number), options);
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
