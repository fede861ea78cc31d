import { createRequire } from 'node:module';
import * as css from 'css-tree';
import { parseSync, Visitor } from 'vite';
import { OLDEST } from '../../scripts/pages/old-browsers';

/** MDN's tables of which browser has what. */
const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

const hasHad = (version, { version_added, version_removed, flags }) =>
  parseFloat(String(version_added).replace('≤', '')) <= version && !flags && !(parseFloat(version_removed) <= version);

/** The build adds prefixes to styles. Nothing adds them to scripts. */
function isNew(feature, prefixed = false) {
  const support = feature?.__compat?.support;
  const has = ([browser, version]) =>
    [support[browser]]
      .flat()
      .some((way) => hasHad(version, way) && (prefixed || !(way.prefix ?? way.alternative_name)));
  return Boolean(support) && !Object.entries(OLDEST).every(has);
}
const isNewStyle = (feature) => isNew(feature, true);

const { builtins } = mdn.javascript;
const NODES = [
  'Element',
  'HTMLElement',
  'Document',
  'Node',
  'HTMLDialogElement',
  'HTMLFormElement',
  'HTMLInputElement',
];
const VALUES = ['Array', 'String', 'Set', 'Map', 'Promise', 'RegExp'];
const OWNERS = [
  ...VALUES.map((name) => [`${name}.prototype`, builtins[name]]),
  ...[...NODES, 'Blob'].map((name) => [`${name}.prototype`, mdn.api[name]]),
];
const GLOBALS = {
  ...mdn.api,
  ...mdn.api.Window,
  ...builtins,
  window: { ...mdn.api, ...mdn.api.Window },
  document: mdn.api.Document,
  navigator: mdn.api.Navigator,
  crypto: mdn.api.Crypto,
};

/** The paths of the built-ins that one of the oldest browsers lacks, such as `Array.prototype.at`. */
export function newBuiltIns() {
  const within = ([path, owner]) =>
    Object.keys(owner).flatMap((name) => (isNew(owner[name]) ? `${path}.${name.replace('_static', '')}` : []));
  const statics = ['Object', 'Array', 'Promise', 'Math', 'JSON', 'Intl', 'URL', 'AbortSignal'].map((name) => [
    name,
    GLOBALS[name],
  ]);
  const others = [
    ['globalThis', GLOBALS],
    ['Crypto.prototype', GLOBALS.crypto],
    ['Navigator.prototype', GLOBALS.navigator],
  ];
  return [...OWNERS, ...statics, ...others].flatMap(within);
}

/** Chromium 87 takes only one simple selector there. */
const LIST_IN_NOT = /:not\((?![.#:]?[\w-]+\)|\[[^\]]*\]\))/;

const own = (owner, name) => (owner && Object.hasOwn(owner, name) ? owner[name] : undefined);

/** A bundle has no types, so a method counts as new if it is so on everything that has one of that name. */
function newMethods(name) {
  const owners = OWNERS.filter(([, owner]) => own(owner, name));
  return owners.every(([, owner]) => isNew(owner[name])) ? owners.map(([path]) => `${path}.${name}`) : [];
}

/** What a script uses that one of the oldest browsers lacks. Other syntax is rewritten by the build. */
export function tooNewInScript(source) {
  const found = new Set();
  const note = (name, isSo) => isSo && found.add(name);
  const pattern = (text) => {
    note('lookbehind', /\(\?<[=!]/.test(text));
    note('a newer selector', LIST_IN_NOT.test(text) || /:(is|where|has)\(/.test(text));
  };
  const called = ({ callee }) => {
    if (callee.type === 'Identifier') note(callee.name, isNew(own(GLOBALS, callee.name)));
    else if (callee.type === 'MemberExpression' && !callee.computed && !own(GLOBALS, callee.object.name))
      for (const method of newMethods(callee.property.name)) found.add(method);
  };
  let depth = 0;
  const [enter, leave] = [() => void depth++, () => void depth--];
  const functions = ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'];
  new Visitor({
    ...Object.fromEntries(
      functions.flatMap((type) => [
        [type, enter],
        [`${type}:exit`, leave],
      ]),
    ),
    AwaitExpression: () => note('top-level await', depth === 0),
    CallExpression: called,
    NewExpression: called,
    MemberExpression: ({ object: { name }, property, computed }) => {
      const owner = computed ? undefined : own(GLOBALS, name);
      note(`${name}.${property.name}`, isNew(own(owner, `${property.name}_static`) ?? own(owner, property.name)));
    },
    Literal: ({ raw }) => pattern(raw),
    TemplateElement: ({ value }) => pattern(value.raw),
  }).visit(parseSync('page.js', source).program);
  for (const [markup] of source.matchAll(/<dialog\b|<search\b|(?<=<\w[^<>]* )(?:inert|popover)(?=[ =>])/g))
    found.add(markup);
  return [...found].sort();
}

const UNITS = /^([sdl]v(h|w|i|b|min|max)|v[ib]|cq\w+|r?lh|r?cap|r?ic|rex|rch)$/;
const ALIGNS = /^(align-(items|self|content)|justify-content|place-\w+)$/;
const { properties, selectors, types, 'at-rules': atRules } = mdn.css;
const FUNCTIONS = { ...types.color, ...types.image, ...types.gradient, ...types['easing-function'], ...types };

/** The same for a style sheet. What `@supports` guards may be of any age. */
export function tooNewInStyles(source) {
  const found = new Set();
  const note = (name, isSo) => isSo && found.add(name);
  css.walk(css.parse(source, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    if (type === 'Atrule' && name === 'supports') return css.walk.skip;
    if (type === 'Atrule') note(`@${name}`, isNewStyle(atRules[name]));
    if (type === 'Declaration') note(property, isNewStyle(properties[property]));
    if (type === 'Function') note(`${name}()`, isNewStyle(FUNCTIONS[name]));
    if (type === 'Dimension') note(unit, UNITS.test(unit));
    // Chromium 87 has `:is()` only under another name, which the build can't always use.
    if (/^Pseudo/.test(type)) note(`:${name}`, isNewStyle(selectors[name]) || name === 'is');
    if (type === 'PseudoClassSelector') note(':not() with a list', LIST_IN_NOT.test(css.generate(node)));
    if (type === 'Identifier' && this.declaration) {
      const { property } = this.declaration;
      // A flex box learnt these two words long after a grid did.
      const inFlex = ALIGNS.test(property) && /^(start|end)$/.test(name);
      note(`${property}: ${name}`, inFlex || isNewStyle(properties[property]?.[name]));
    }
  });
  return [...found].sort();
}
