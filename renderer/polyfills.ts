// What the pages and their libraries use, and the oldest browsers lack. `old-browsers.test.ts` says when one is missing.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.string.at-alternative.js';
