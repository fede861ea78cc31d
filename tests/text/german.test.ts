import { expect, test } from 'vitest';
import { resolveSwitches } from '../../engine/rulesets';
import { RULESET_NAMES } from '../../engine/types';
import { LANGUAGE_TAGS, localeOf, textAt, textFor } from '../../text/languages';
import { chooseLocale } from '../../text/locale';
import { namePayment } from '../../text/payment';
import { faces, idle, newGame, play, refusal, started, view } from '../engine/notation';

const GERMAN = { language: 'de', clean: false };

const after = (rules, steps, house = {}) =>
  view(play(started(rules, 'Anna', 'Ben', 'Cleo', house), ...steps.split(', ')));
const inEach = (say) => ['namibia', 'knoble', 'schocken'].map((rules) => say(textFor(rules, GERMAN)));
const ruleLines = (rules, house = {}, locale = GERMAN) =>
  textFor(rules, locale)
    .rulebook(rules, resolveSwitches(rules, house, 3))
    .sections.flatMap((section) => section.rules.map(({ text }) => text));

test.each([
  ['namibia', {}, '115, 641, 652', 'Max 5 von Anna: Ben kassiert 5 Deckel.'],
  ['namibia', {}, 'Ben loses to 543', 'Straße: Ben kassiert 2 Deckel.'],
  ['namibia', {}, '111, 641, 652', 'Aus von Anna: Ben kassiert das Bein.'],
  ['namibia', {}, '444, 641, 221', 'Julie und Drilling: Ben kassiert 8 Deckel.'],
  ['namibia', {}, '115, 641, 652, Ben leaves', 'Max 5 von Anna: Ein früherer Mitspieler kassiert 5 Deckel.'],
  ['namibia', { deckels: 5 }, '115, 641, 652', 'Max 5 von Anna: Ben kassiert 5 Deckel und das Bein.'],
  ['schocken', { deckels: 5 }, '115, 641, 652', 'Schock 5 von Anna: Ben kassiert 5 Deckel und verliert die Hälfte.'],
  [
    'schocken',
    { deckels: 6 },
    'Anna loses to 115, 116, 641, 652',
    'Schock 6 von Anna: Ben kassiert den letzten Deckel.',
  ],
  [
    'schocken',
    { deckels: 7 },
    'Anna loses to 115, 116, 641, 652',
    'Schock 6 von Anna: Ben kassiert die letzten 2 Deckel.',
  ],
  [
    'knoble',
    { deckels: 6 },
    'Anna loses to 115, Ben loses to 543 from Anna',
    'Straße von Anna: Ben kassiert 2 Decals. Anna gibt 1 davon ab.',
  ],
  [
    'knoble',
    {},
    'Anna loses to 111, Ben loses to 111, Ben loses to 111 from Anna',
    'Drei Einsen von Anna: Ben verliert das Play-off.',
  ],
])('%s %j, %s: %s', (rules, house, steps, sentence) => {
  const table = after(rules, steps, house);
  expect(textAt(table, GERMAN).story.settled(namePayment(table, table.lastRound))).toBe(sentence);
});

test.each([
  ['111', 'Aus', 'Drei Einsen', 'Schock aus'],
  ['115', 'Max 5', 'Zwei Einsen mit 5', 'Schock 5'],
  ['444', 'Drilling', 'Drilling', 'General'],
  ['354', 'Straße', 'Straße', 'Straße'],
  ['146', '641', 'Nummer 641', '641'],
  ['212', 'Julie', 'Piss-Flaps', '221'],
])('%s is called %s, %s or %s', (dice, ...names) => {
  expect(inEach(({ words }) => words.hand(faces(dice)))).toEqual(names);
});

test.each([
  ['zweites Bein', 'zweite Runde', 'zweite Hälfte', ({ story }) => story.stage(2, 2)],
  ['Ganze Runde', 'Ganzer Umlauf', 'Ganze Runde', ({ keys }) => keys.wholeRound],
  ['Hat kein Bein', 'Hat keine Runde', 'Hat keine Hälfte', ({ corrections }) => corrections.takeLeg],
  ['Bein kassiert', 'Runde verloren', 'Hälfte verloren', ({ board }) => board.tookLeg],
])('each game’s nouns are declined: %s, %s, %s', (namibia, knoble, schocken, say) => {
  expect(inEach(say)).toEqual([namibia, knoble, schocken]);
});

test.each([
  ['namibia', '641 in 1, 543 in 2', 'Vorgelegt ist nur 1 Wurf.'],
  ['namibia', '641 in 2, 543 in 3', 'Vorgelegt sind nur 2 Würfe.'],
  ['namibia', 'throw 664, turn, throw 543', 'Zu diesem Wurf gehören 2 Würfel.'],
  ['knoble', '115, 641 in 1', 'Das reicht nicht gegen Zwei Einsen mit 5, und ein Wurf ist noch übrig: weiterwürfeln.'],
  [
    'knoble',
    '641, Dirk joins',
    'Solange Würfel liegen, steigt niemand ein oder setzt sich um. Spielt erst den Umlauf zu Ende.',
  ],
  ['schocken', 'Anna loses to 111, Ben loses to 111, Cleo loses to 641', 'Cleo ist in dieser Hälfte schon raus.'],
])('%s, %s is refused: %s', (rules, steps, message) => {
  const refused = refusal(started(rules, 'Anna', 'Ben', 'Cleo'), ...steps.split(', '));
  expect(textFor(rules, GERMAN).failure(refused)).toBe(message);
});

test.each([
  ['roll 4', '4 von Klaus beim Auswürfeln'],
  ['1 starts, 345 in 1', 'Straße 543 im Ersten von Klaus'],
  ['2 starts, 115', 'Max 5 von Spieler 2'],
  ['1 starts, throw 664', 'Klaus wirft 6-6-4'],
  ['1 starts, cover in 2', 'Klaus lässt im Zweiten verdeckt'],
  ['1 starts, 2 loses to 115', 'Spieler 2 verliert gegen Max 5'],
  ['1 starts, 111, 111, play-off closest 10', 'Stechen (Zielzahl 10)'],
  ['Klaus owes goats', 'Strafe für Klaus (Ziegen erwähnt)'],
])('after %s, undo would take back %s', (steps, caption) => {
  const table = view(play(idle, newGame('namibia', 'Klaus', 'Spieler 2'), ...steps.split(', ')));
  expect(textAt(table, GERMAN).entry(table.undo)).toBe(caption);
});

test.each(RULESET_NAMES)('in %s, a tournament’s round has a word of its own', (rules) => {
  const { words, event } = textFor(rules, GERMAN);
  expect([words.round, words.leg]).not.toContain(event.columns.round);
});

test('what the loser buys always stands in the accusative', () => {
  const table = { ...after('schocken', '641'), customs: { buys: 'einen Korn' } };
  const { story, moments } = textAt(table, GERMAN);
  expect(story.buys('Ben')).toBe('Ben verliert und zahlt einen Korn.');
  expect(moments.greeting('Ben')).toEqual(['Prost!', 'Ben bringt einen Korn']);
  expect(textFor('schocken', GERMAN).story.buys('Ben')).toBe('Ben verliert und zahlt das Bier.');
});

test.each([
  ['namibia', 'Vor jedem Bein kommen 17 Deckel in die Bank.'],
  ['knoble', 'Einsteigen kannst du vor jedem Umlauf. Wer geht, gibt seine Decals an die Bank zurück.'],
  ['schocken', 'Hat jemand Schock aus, verliert der Letzte auf der Stelle die Hälfte.'],
])('the rules of %s say: %s', (rules, line) => {
  expect(ruleLines(rules)).toContain(line);
});

test.each(RULESET_NAMES)('in %s, no German rule is too long for the TV', (rules) => {
  const specials = ['421', '221', '331', '441', '551', '661', '322', '332'].map((dice) => ({
    dice: faces(dice),
    name: 'N'.repeat(40),
    deckels: 99,
  }));
  const everything = { bonusThrow: 'third', lateTurn: true, playOff: true, julieTriple: 99, hum: true };
  const lines = [specials, specials.slice(0, 1)].flatMap((some) => ruleLines(rules, { ...everything, specials: some }));
  expect(lines.filter((line) => line.length > 130)).toEqual([]);
});

/** Every fixed phrase of Knoble, and those that are made from its Julie or its greeting. */
function knobleIn(locale) {
  const table = after('knoble', '444, 641, 221', { julieTriple: 8 });
  const text = textAt(table, locale);
  const { moments, board, story, switches } = text;
  return JSON.stringify([
    text,
    text.entry(table.undo),
    story.settled(namePayment(table, table.lastRound)),
    [moments.julie, moments.guardTwos, moments.upset, moments.greeting, board.guardTwos].map((say) => say('Ben')),
    switches.julieTriple.sentence(0),
    ruleLines('knoble', { julieTriple: 8 }, locale),
  ]);
}

test.each(LANGUAGE_TAGS)('in %s, clean wording leaves no swearing', (language) => {
  expect(knobleIn({ language, clean: false })).toMatch(/Piss-Flaps.*bastards/);
  expect(knobleIn({ language, clean: true })).not.toMatch(/piss|flaps|bastard|choke/i);
});

test.each([
  ['system', ['de'], 'de'],
  ['system', ['de-AT', 'en'], 'de'],
  ['system', ['en-GB', 'de'], 'en'],
  ['system', ['xx-CH', 'de-CH'], 'de'],
  ['system', ['xx'], 'en'],
  ['system', [], 'en'],
  ['de', ['en-GB'], 'de'],
  ['en', ['de-DE'], 'en'],
])('with %s chosen on a system in %j, the language is %s', (language, system, spoken) => {
  expect(chooseLocale(LANGUAGE_TAGS, { language, wording: null }, system).language).toBe(spoken);
});

test('the wording is clean only where that was chosen', () => {
  const clean = ['clean', 'traditional', null].map((wording) => localeOf({ language: 'de', wording }).clean);
  expect(clean).toEqual([true, false, false]);
});
