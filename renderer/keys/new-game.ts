import type { CommandOf } from '../../engine/command';
import { range } from '../../engine/list';
import { bankSizes, RULESET_NAMES, RULESETS, type RulesetName } from '../../engine/rulesets';
import { MIN_PLAYERS } from '../../engine/switches';
import { textFor } from '../../text';
import { confirm, numbered } from './choices';
import type { Action, Choice, Prompt, Scene } from './prompt';

/** Starts a game, after asking if that would abandon one. */
export function startGame({ view, text }: Scene, send: CommandOf<'new-game'>): Action {
  if (view.phase === 'idle' || view.phase === 'over') return { send };
  return confirm(text.keys.askAbandon, text.keys.abandonEffect, text.keys.abandon, { send });
}

/** The bank's usual size is left to the ruleset, so that a rematch counts it afresh. */
export function newGame(rules: RulesetName, players: readonly string[], deckels?: number): CommandOf<'new-game'> {
  const [usual, ...others] = bankSizes(rules, players.length);
  const fixed = deckels !== undefined && deckels !== usual && others.includes(deckels);
  return { type: 'new-game', rules, players, ...(fixed && { house: { deckels } }) };
}

function withPlayers(scene: Scene, rules: RulesetName, players: readonly string[]): Action {
  const sizes = bankSizes(rules, players.length);
  if (sizes.length === 1) return startGame(scene, newGame(rules, players));
  const { words, keys } = textFor(rules);
  const choices = sizes.map((deckels, at) => ({
    key: at === 0 ? 'Enter' : String(at),
    label: words.count(deckels),
    main: at === 0,
    action: startGame(scene, newGame(rules, players, deckels)),
  }));
  return { open: () => ({ title: keys.askDeckels, choices }) };
}

function playersPrompt(scene: Scene, rules: RulesetName): Prompt {
  const { view, text } = scene;
  const last = view.players.map((player) => player.name);
  const again: Choice = {
    key: 'Enter',
    label: text.keys.samePlayers(text.list(last)),
    action: withPlayers(scene, rules, last),
    main: true,
  };
  const counts = range(MIN_PLAYERS, RULESETS[rules].switches.maxPlayers).map((players) => ({
    key: String(players),
    label: text.keys.playerCount(players),
    action: withPlayers(scene, rules, range(1, players).map(text.keys.player)),
  }));
  return { title: text.keys.askPlayers, choices: last.length >= MIN_PLAYERS ? [again, ...counts] : counts };
}

export function newGamePrompt({ view, text }: Scene): Prompt {
  const rulesets = RULESET_NAMES.map((rules) => ({
    label: textFor(rules).story.rules,
    action: { open: (scene: Scene) => playersPrompt(scene, rules) },
  }));
  const rematch: Choice = { key: '+', label: text.keys.rematch, action: { send: { type: 'rematch' } }, main: true };
  return view.legal.rematch
    ? { title: text.keys.anotherGame, choices: [rematch, ...numbered(rulesets)] }
    : { title: text.keys.askRules, choices: numbered(rulesets) };
}
