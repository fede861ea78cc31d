import type { RulesetName } from '../../engine/types';
import type { Vocabulary } from '../vocabulary';
import type { Noun } from './grammar';

type Declined = Readonly<Record<'deckel' | 'leg' | 'final' | 'round', Noun>>;

const built = (hand: string): string => `${hand} (gebaut)`;

export const vocabulary: Readonly<Record<RulesetName, Vocabulary & Declined>> = {
  namibia: {
    title: 'Namibia',
    deckel: 'Deckel',
    deckels: 'Deckel',
    leg: 'Bein',
    legs: 'Beine',
    final: 'Finale',
    round: 'Runde',
    aus: 'Aus',
    max: (die) => `Max ${die}`,
    maxes: 'Max',
    triple: 'Drilling',
    street: 'Straße',
    number: (digits) => digits,
    julie: 'Julie',
    built,
    mugsAway: 'Verlierer legt vor',
    greeting: 'Prost!',
  },
  knoble: {
    title: 'Knoble',
    deckel: 'Decal',
    deckels: 'Decals',
    leg: 'Runde',
    legs: 'Runden',
    final: 'Play-off',
    round: 'Umlauf',
    aus: 'Drei Einsen',
    max: (die) => `Zwei Einsen mit ${die}`,
    maxes: 'Zwei Einsen',
    triple: 'Drilling',
    street: 'Straße',
    number: (digits) => `Nummer ${digits}`,
    julie: 'Piss-Flaps',
    built,
    mugsAway: 'Mugs Away',
    greeting: 'Choke you bastards!',
    clean: { julie: 'Julie', greeting: 'Zum Wohl!' },
  },
  schocken: {
    title: 'Schocken',
    deckel: 'Deckel',
    deckels: 'Deckel',
    leg: 'Hälfte',
    legs: 'Hälften',
    final: 'Finale',
    round: 'Runde',
    aus: 'Schock aus',
    max: (die) => `Schock ${die}`,
    maxes: 'Schock',
    triple: 'General',
    street: 'Straße',
    number: (digits) => digits,
    julie: '221',
    built,
    mugsAway: 'Verlierer legt vor',
    greeting: 'Prost!',
  },
};
