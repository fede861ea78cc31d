import { MIN_PLAYERS } from '../../engine/limits';
import { range } from '../../engine/list';
import type { CommandOf } from '../../engine/types';
import type { TableView } from '../../engine/view';
import { heatOf, type Scene } from '../link/scene';
import { confirm, paged } from './choices';
import type { Action, Choice, Prompt } from './prompt';
import { regularsLineUp } from './regulars';
import { banksFor, mostPlayers, newGame, ruleSets, type RuleSet } from './rule-sets';
import { withoutStandIns } from './stand-ins';
import { afterWording } from './wording';

export function samePlayers({ players, legal: { 'new-game': next } }: TableView): string[] {
  const staying = players.filter((_, at) => next === true || at + 1 !== next.without);
  return withoutStandIns(staying).map(({ name }) => name);
}

/** Starts a game, asking first if that abandons one. Owed forfeits carry over unless the players are `strangers`. */
export function startGame(scene: Scene, command: CommandOf<'new-game'>, strangers = false): Action {
  const { view, text } = scene;
  const carry = !strangers && view.players.some(({ owes }) => owes.length > 0);
  const send = { ...command, ...(carry && { carry }) };
  const start = afterWording(scene, send.rules, { send });
  if (view.phase === 'idle' || view.phase === 'over') return start;
  return confirm(text.keys.askAbandon, text.keys.abandonEffect, text.keys.abandon, start);
}

function withPlayers(scene: Scene, set: RuleSet, players: readonly string[], strangers = false): Action {
  const sizes = banksFor(set, players.length);
  if (sizes.length === 1) return startGame(scene, newGame(set, players), strangers);
  const { words, keys } = scene.text.under({ rules: set.rules });
  const choices = sizes.map((deckels, at) => ({
    key: at === 0 ? 'Enter' : String(at),
    label: words.count(deckels),
    main: at === 0,
    action: startGame(scene, newGame(set, players, deckels), strangers),
  }));
  return { open: () => ({ title: keys.askDeckels, choices }) };
}

function lineUpPrompt(scene: Scene, set: RuleSet): Prompt {
  const { view, text } = scene;
  const last = samePlayers(view);
  const again: Choice = {
    key: 'Enter',
    label: text.keys.samePlayers(text.list(last)),
    action: withPlayers(scene, set, last),
    main: true,
  };
  const counts = range(MIN_PLAYERS, mostPlayers(set)).map((players) => ({
    key: String(players),
    label: '',
    action: withPlayers(scene, set, range(1, players).map(text.keys.player), true),
  }));
  const regulars = regularsLineUp(scene, mostPlayers(set), (players) => withPlayers(scene, set, players));
  return {
    title: text.keys.askPlayers,
    choices: [...(last.length >= MIN_PLAYERS ? [again] : []), regulars, ...counts],
  };
}

export function newGamePrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const rematch: Choice = { key: '+', label: text.keys.rematch, action: { send: { type: 'rematch' } }, main: true };
  const sets = ruleSets(scene).map((set) => ({
    label: set.name,
    action: { open: (later: Scene) => lineUpPrompt(later, set) },
  }));
  const prompt = paged(scene, view.legal.rematch ? text.keys.anotherGame : text.keys.askRules, sets);
  return view.legal.rematch ? { ...prompt, choices: [rematch, ...prompt.choices] } : prompt;
}

/** In a tournament round, this starts the table's next game without asking for rules or players. */
export function anotherGameChoice(scene: Scene, key: string): Choice {
  const { view, text } = scene;
  const heat = heatOf(scene);
  if (!heat) {
    const label = view.phase === 'over' ? text.keys.anotherGame : text.keys.newGame;
    return { key, label, action: { open: newGamePrompt } };
  }
  const label = text.event.nextGame;
  if (view.legal.rematch && !heat.done) return { key, label, action: { send: { type: 'rematch' }, guarded: true } };
  const refuse = text.failure({ code: 'tournament', why: heat.done ? 'played-out' : 'line-up' });
  return { key, label, action: { refuse }, hidden: true };
}
