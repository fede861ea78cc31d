// Features we or our libraries use that the oldest browsers lack. `old-browsers.test.ts` reports missing ones.
import 'core-js/modules/es.array.at.js';
import 'core-js/modules/es.string.at-alternative.js';
