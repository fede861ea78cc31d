import fs from 'node:fs';
import { expect, test } from 'vitest';
import { tooNewInScript, tooNewInStyles } from './too-new';

const ASSETS = 'out/renderer/assets';
const built = (ending) =>
  fs
    .readdirSync(ASSETS)
    // The camera's worker runs only at the PC, and only for a venue that has set one up.
    .filter((name) => name.endsWith(ending) && !name.startsWith('worker-'))
    .map((name) => fs.readFileSync(`${ASSETS}/${name}`, 'utf8'));
const foundIn = (sources, tooNew) => [...new Set(sources.flatMap(tooNew))].sort();

/** Anything else needs a module in `renderer/polyfills.ts`, or older words. */
const EXCUSED_IN_SCRIPTS = {
  'Array.prototype.at': 'polyfilled',
  'String.prototype.at': 'polyfilled',
  'HTMLInputElement.prototype.capture': 'really a method of Svelte’s own',
  'navigator.wakeLock': 'used only where it exists',
  structuredClone: 'Svelte’s snapshots do without it, unless they hold a Date',
};

const EXCUSED_IN_STYLES = {
  ':focus-visible': 'the browser draws its own ring',
  '@page': 'the printer’s own margins apply',
  'accent-color': 'ticks keep the system’s colour',
  'break-after: avoid': 'a printed heading may end a page',
  contain: 'only saves work: the layout is the same without',
  'contain: layout': 'the same',
  'contain: size': 'the same',
  'contain: strict': 'the same',
  'user-select: all': 'text is selected by hand',
};

test('the built scripts use nothing that the oldest browsers lack', () => {
  expect(foundIn(built('.js'), tooNewInScript)).toEqual(Object.keys(EXCUSED_IN_SCRIPTS).sort());
});

test('nor do the built styles', () => {
  expect(foundIn(built('.css'), tooNewInStyles)).toEqual(Object.keys(EXCUSED_IN_STYLES).sort());
});

test.each([
  ['list.findLast(isOdd)', 'Array.prototype.findLast'],
  ['Object.hasOwn(a, b)', 'Object.hasOwn'],
  ['crypto.randomUUID()', 'crypto.randomUUID'],
  ['AbortSignal.timeout(1)', 'AbortSignal.timeout'],
  ['new Intl.DurationFormat()', 'Intl.DurationFormat'],
  ['new BroadcastChannel("a")', 'BroadcastChannel'],
  ['box.showModal()', 'HTMLDialogElement.prototype.showModal'],
  ['RegExp(`(?<!a)b`)', 'lookbehind'],
  ['html(`<dialog open>`)', '<dialog'],
  ['box.matches(`a:not(b, c)`)', 'a newer selector'],
  ['await fonts', 'top-level await'],
])('%s is found to be too new', (script, name) => {
  expect(tooNewInScript(script)).toEqual([name]);
});

test.each([
  ['a:where(b){}', ':where'],
  ['a:is(b){}', ':is'],
  ['a:not(b,c){}', ':not() with a list'],
  ['a:has(b){}', ':has'],
  ['@container (width>1px){}', '@container'],
  ['a{height:100dvh}', 'dvh'],
  ['a{width:1cqw}', 'cqw'],
  ['a{--b:color-mix(in srgb,red,blue)}', 'color-mix()'],
  ['a{aspect-ratio:1}', 'aspect-ratio'],
  ['a{rotate:1deg}', 'rotate'],
  ['a{overflow-x:clip}', 'overflow-x: clip'],
  ['a{align-items:end}', 'align-items: end'],
])('so is %s', (styles, name) => {
  expect(tooNewInStyles(styles)).toEqual([name]);
});
