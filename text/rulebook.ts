import { JULIE, specialFor } from '../engine/hand';
import { RULESETS } from '../engine/rulesets';
import { RULESET_NAMES, type RulesetName, type Switches, type SwitchName, type SwitchWith } from '../engine/types';

/** One language's words for the switches. A new switch fails the type check until it has some. */
export type SwitchWording = {
  readonly [Name in SwitchName]: {
    readonly label: string;
    readonly sentence: (value: Switches[Name]) => string;
  } & (Name extends SwitchWith<readonly unknown[]> ? { readonly option: (value: Switches[Name]) => string } : unknown);
};

/** The rules page, in order. A name is a switch, or a rule that no switch changes. */
const OUTLINE = [
  ['starting', ['maxPlayers', 'deckels', 'rollOff', 'starts', 'limit', 'bonusUncounted', 'comingAndGoing']],
  ['turn', ['mustBeat', 'keep', 'turning', 'bonusThrow', 'lateTurn', 'cover', 'retake']],
  [
    'paying',
    ['ladder', 'tripleOverMax2', 'specials', 'built', 'ties', 'playOff', 'payment', 'julieTriple', 'shortBank'],
  ],
  ['ending', ['aus', 'emptyBank', 'outOrAll', 'legs', 'everyLeg', 'final', 'finalStarter', 'mugsAway']],
  [
    'customs',
    ['hum', 'cocked', 'foulDeckels', 'slipped', 'dropped', 'julieGrabbed', 'manners', 'goats', 'dangerMouse', 'beer'],
  ],
  ['lore', ['otherNames', 'general', 'legend', 'halves']],
] as const;

type SectionName = (typeof OUTLINE)[number][0];
type RuleName = (typeof OUTLINE)[number][1][number];
type ByRule<Value> = Readonly<Partial<Record<RuleName, Value>>>;

/** For each rule, the rulesets in which it is our interpretation (marked † in `docs/rules.md`). */
const READINGS: ByRule<readonly RulesetName[]> = {
  maxPlayers: ['namibia'],
  rollOff: ['knoble'],
  starts: ['namibia'],
  bonusUncounted: RULESET_NAMES,
  comingAndGoing: RULESET_NAMES,
  keep: ['namibia'],
  bonusThrow: ['namibia'],
  cover: ['namibia'],
  retake: RULESET_NAMES,
  ladder: ['namibia', 'knoble'],
  ties: ['knoble'],
  shortBank: ['namibia', 'knoble'],
  aus: RULESET_NAMES,
  emptyBank: ['namibia'],
  outOrAll: ['namibia'],
  everyLeg: RULESET_NAMES,
  final: ['namibia'],
  mugsAway: ['namibia'],
  hum: ['namibia'],
  cocked: RULESET_NAMES,
  julieGrabbed: ['namibia'],
  manners: ['namibia'],
  goats: ['knoble'],
  beer: ['namibia', 'schocken'],
};

/** Each custom is shown only for the ruleset that it comes from. */
const CUSTOM_OF: ByRule<RulesetName> = {
  dropped: 'namibia',
  julieGrabbed: 'namibia',
  manners: 'namibia',
  goats: 'knoble',
  dangerMouse: 'knoble',
};

/** Rules that are omitted while off, unless the house switched them off. */
const IN_FORCE: ByRule<(switches: Switches) => boolean> = {
  bonusUncounted: ({ bonusThrow, lateTurn }) => bonusThrow !== 'never' || lateTurn,
  lateTurn: ({ lateTurn }) => lateTurn,
  specials: ({ specials }) => specials.length > 0,
  playOff: ({ playOff }) => playOff,
  julieTriple: ({ julieTriple, specials }) => julieTriple > 0 && !specialFor(JULIE, specials),
  final: ({ legs }) => legs > 1,
  hum: ({ hum }) => hum,
  built: () => false,
  tripleOverMax2: () => false,
  finalStarter: () => false,
  foulDeckels: () => false,
};

export type Mark = 'reading' | 'house';

export interface Rule {
  readonly text: string;
  readonly mark: Mark | null;
}

export interface Rulebook {
  readonly sections: readonly { readonly title: string; readonly rules: readonly Rule[] }[];
  readonly credit: string;
  readonly legend: Readonly<Record<Mark, string>>;
}

interface RulebookWording extends Omit<Rulebook, 'sections'> {
  readonly switches: SwitchWording;
  readonly titles: Readonly<Record<SectionName | 'forfeits', string>>;
  readonly rules: Readonly<Record<Exclude<RuleName, SwitchName>, string>>;
}

type Sentences = { readonly [Name in SwitchName]: { readonly sentence: (value: Switches[Name]) => string } };

export function sentenceFor<Name extends SwitchName>(
  wording: Sentences,
  name: Name,
  switches: Pick<Switches, Name>,
): string {
  return wording[name].sentence(switches[name]);
}

/** This fails the type check while a switch is missing from `OUTLINE`. */
function isSwitch(name: RuleName, switches: Switches): name is SwitchName {
  return name in switches;
}

function isHouseRule(name: SwitchName, rules: RulesetName, switches: Switches): boolean {
  const { banks, switches: own } = RULESETS[rules];
  // The bank keeps its size as players come and go, so none of the ruleset's sizes counts as a house change.
  if (name === 'deckels') return !banks.some(({ deckels }) => deckels.includes(switches.deckels));
  return JSON.stringify(switches[name]) !== JSON.stringify(own[name]);
}

function ruleLine(wording: RulebookWording, name: RuleName, rules: RulesetName, switches: Switches): Rule[] {
  const text = isSwitch(name, switches) ? sentenceFor(wording.switches, name, switches) : wording.rules[name];
  if (isSwitch(name, switches) && isHouseRule(name, rules, switches)) return [{ text, mark: 'house' }];
  const applies = (CUSTOM_OF[name] ?? rules) === rules && (IN_FORCE[name]?.(switches) ?? true);
  return applies ? [{ text, mark: READINGS[name]?.includes(rules) ? 'reading' : null }] : [];
}

const USUAL_FORFEITS: readonly RuleName[] = ['dropped', 'julieGrabbed', 'manners', 'goats'];
const LINES_PER_SECTION = 7;

type Compose = (rules: RulesetName, switches: Switches, houseForfeits?: readonly Rule[]) => Rulebook;

/** The rules in force, from one language's sentences. A house's own list of forfeits replaces the usual lines. */
export function rulebookFrom(wording: RulebookWording): Compose {
  return (rules, switches, houseForfeits) => {
    const told = (name: RuleName): boolean => !houseForfeits || !USUAL_FORFEITS.includes(name);
    const sections = OUTLINE.map(([section, names]) => ({
      title: wording.titles[section],
      rules: names.flatMap((name) => (told(name) ? ruleLine(wording, name, rules, switches) : [])),
    }));
    const forfeits = houseForfeits ?? [];
    for (let from = 0; from < forfeits.length; from += LINES_PER_SECTION) {
      sections.push({ title: wording.titles.forfeits, rules: forfeits.slice(from, from + LINES_PER_SECTION) });
    }
    return { sections, credit: wording.credit, legend: wording.legend };
  };
}
