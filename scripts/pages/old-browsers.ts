import type { Plugin as StylePlugin } from 'postcss';
import type { Plugin } from 'vite';
import { LANGUAGE_TAGS, textFor } from '../../text/languages';

/** The oldest supported browsers. Svelte can go no lower, and older Firefox can't count a name's letters. */
export const OLDEST = { chrome: 87, safari: 15, firefox: 125 } as const;
export const OLDEST_TARGETS = Object.entries(OLDEST).map(([browser, version]) => `${browser}${version}`);

/** Rewrites CSS that the bundler doesn't. Every browser gets the result, so the tests see what an old one does. */
export const olderStyles: StylePlugin = {
  postcssPlugin: 'older-styles',
  // Svelte scopes styles with `:where()`, and Chromium 87 drops every rule that has it.
  Rule(rule) {
    rule.selector = rule.selector.replace(/:where\((\.svelte-\w+)\)/g, '$1');
  },
  // The equivalent that Safari before 15.4 understands.
  Declaration(declaration) {
    if (declaration.prop === 'overflow-wrap' && declaration.value === 'anywhere')
      declaration.assign({ prop: 'word-break', value: 'break-word' });
  },
};

/** Unbundled, so any browser runs it. `Intl.Segmenter` needs Chromium 87 or Firefox 125; `BigInt64Array`, Safari 15. */
const CHECK = `(function () {
  var notice = document.getElementById('too-old');
  if (window.Intl && Intl.Segmenter && window.BigInt64Array) notice.parentNode.removeChild(notice);
  else notice.removeAttribute('hidden');
})();
`;
const CHECK_FILE = 'too-old.js';

/** Gives the page a notice in every language, which shows only in a browser that is too old. */
export function tooOldNotice(): Plugin {
  const sentences = LANGUAGE_TAGS.map((language) => ({
    tag: 'p',
    attrs: { lang: language },
    children: textFor('namibia', { language, clean: false }).sharing.tooOld,
  }));
  return {
    name: 'too-old-notice',
    apply: 'build',
    buildStart() {
      // A file of its own, since the content security policy allows no inline script.
      this.emitFile({ type: 'asset', name: CHECK_FILE, source: CHECK });
    },
    transformIndexHtml(_html, { bundle = {} }) {
      const check = Object.values(bundle).find((file) => file.type === 'asset' && file.names.includes(CHECK_FILE));
      if (!check) throw new Error(`${CHECK_FILE} is not in the bundle.`);
      return [
        { injectTo: 'body', tag: 'div', attrs: { id: 'too-old', role: 'alert', hidden: true }, children: sentences },
        { injectTo: 'body', tag: 'script', attrs: { src: `./${check.fileName}` } },
      ];
    },
  };
}
