import { MIN_PLAYERS } from '../../engine/limits';
import { itemAt, range } from '../../engine/list';
import type { CommandOf, Level } from '../../engine/types';
import type { TableView } from '../../engine/view';
import { heatOf, isPractice, type Scene } from '../link/scene';
import { confirm, paged } from './choices';
import { computerNames, isComputersName } from './computer';
import type { Action, Choice, Prompt } from './prompt';
import { regularsLineUp } from './regulars';
import { banksFor, editedRules, mostPlayers, newGame, ruleSets, type RuleSet } from './rule-sets';
import { withoutStandIns } from './stand-ins';
import { afterWording } from './wording';

export function samePlayers({ players, legal: { 'new-game': next } }: TableView): string[] {
  const staying = players.filter((_, at) => next === true || at + 1 !== next.without);
  // A seat is the computer's again only by its name.
  return withoutStandIns(staying).flatMap(({ name, computer }) =>
    Boolean(computer) === isComputersName(name) ? name : [],
  );
}

/** The level that the computer last played at here. */
export function levelAt({ players }: TableView): Level {
  return players.find(({ computer }) => computer)?.computer ?? 'expert';
}

/** Starts a game, asking first if that abandons one. Owed forfeits carry over unless the players are `strangers`. */
export function startGame(scene: Scene, command: CommandOf<'new-game'>, strangers = false): Action {
  const { view, text } = scene;
  const carry = !strangers && (isPractice(view) || view.players.some(({ owes }) => owes.length > 0));
  const send = { ...command, ...(carry && { carry }) };
  const start = afterWording(scene, send.rules, { send });
  if (view.phase === 'idle' || view.phase === 'over' || view.practice) return start;
  return confirm(text.keys.askAbandon, text.keys.abandonEffect, text.keys.abandon, start);
}

/** The size of bank that the table last played with, where these rules offer a choice. */
function lastBank({ view }: Scene, set: RuleSet): number | undefined {
  return view.phase !== 'idle' && view.rules === set.rules ? view.house.deckels : undefined;
}

function bankChoice(scene: Scene, set: RuleSet, bank: number | undefined): Choice[] {
  const players = range(MIN_PLAYERS, mostPlayers(set)).find((each) => banksFor(set, each).length > 1);
  if (players === undefined) return [];
  const sizes = banksFor(set, players);
  const at = Math.max(0, sizes.indexOf(bank ?? 0));
  const label = scene.text.under({ rules: set.rules }).keys.bankFor(players, itemAt(sizes, at));
  return [
    {
      key: '/',
      label,
      action: { open: (now) => lineUpPrompt(now, set, sizes[(at + 1) % sizes.length]), instead: 'one' },
    },
  ];
}

const MOST_COMPUTERS = 5;

function computersPrompt(scene: Scene, set: RuleSet, level: Level): Prompt {
  const { practice, keys } = scene.text;
  const other = level === 'expert' ? 'beginner' : 'expert';
  const counts = range(1, Math.min(MOST_COMPUTERS, mostPlayers(set) - 1)).map((count) => ({
    key: String(count),
    label: '',
    action: startGame(scene, newGame(set, [keys.player(1), ...computerNames(count)], undefined, level)),
  }));
  const label = `${practice.level}: ${practice.levels[level]}`;
  const change: Choice = {
    key: '/',
    label,
    action: { open: (now) => computersPrompt(now, set, other), instead: 'one' },
  };
  return { title: practice.howMany, choices: [...counts, change] };
}

function lineUpPrompt(scene: Scene, set: RuleSet, bank = lastBank(scene, set)): Prompt {
  const { view, text } = scene;
  const start = (players: readonly string[], strangers = false): Action =>
    startGame(scene, newGame(set, players, bank, levelAt(view)), strangers);
  const last = samePlayers(view);
  const again: Choice = {
    key: 'Enter',
    label: text.keys.samePlayers(text.list(last)),
    action: start(last),
    main: true,
  };
  const counts = range(MIN_PLAYERS, mostPlayers(set)).map((players) => ({
    key: String(players),
    label: '',
    action: start(range(1, players).map(text.keys.player), true),
  }));
  const regulars = regularsLineUp(scene, mostPlayers(set), start);
  const alone: Choice = {
    key: '*',
    label: text.practice.against,
    action: { open: (now) => computersPrompt(now, set, levelAt(view)) },
  };
  return {
    title: text.keys.askPlayers,
    choices: [
      ...(last.length >= MIN_PLAYERS ? [again] : []),
      regulars,
      alone,
      ...bankChoice(scene, set, bank),
      ...counts,
    ],
  };
}

/** After the game's house rules were edited, `+` plays the new ones. */
function rematchChoices(scene: Scene): Choice[] {
  const { keys } = scene.text;
  const [same, edited] = [{ send: { type: 'rematch' } } as const, editedRules(scene)];
  if (!edited) return [{ key: '+', label: keys.rematch, action: same, main: true }];
  return [
    { key: '+', label: keys.rematchNewRules, action: { send: { type: 'rematch', ...edited } }, main: true },
    { key: '/', label: keys.rematchOldRules, action: same },
  ];
}

export function newGamePrompt(scene: Scene): Prompt {
  const { view, text } = scene;
  const sets = ruleSets(scene).map((set) => ({
    label: set.name,
    action: { open: (later: Scene) => lineUpPrompt(later, set) },
  }));
  const prompt = paged(scene, view.legal.rematch ? text.keys.anotherGame : text.keys.askRules, sets);
  return view.legal.rematch ? { ...prompt, choices: [...rematchChoices(scene), ...prompt.choices] } : prompt;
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
