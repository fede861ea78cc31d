import fs from 'node:fs';
import path from 'node:path';
import { Marked } from 'marked';
import type { Plugin } from 'vite';
import { version } from '../../package.json';

const ID = 'virtual:manual';
const DOCS = path.resolve('docs');
/** Stands for a picture's address, which only the bundler knows. */
const PICTURE = /@@(.+?)@@/g;

/** As GitHub makes them, so that one link serves there and in the app. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-');
}

interface Page {
  readonly file: string;
  readonly html: string;
  readonly links: readonly string[];
  /** What a link may lead to. */
  readonly anchors: readonly string[];
}

/** A link to a page or a heading becomes `#page.md#heading`. The app is offline, so a web address is spelled out. */
function pageOf(file: string): Page {
  const links: string[] = [];
  const anchors = [file];
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        const anchor = `${file}#${anchorOf(text)}`;
        anchors.push(anchor);
        return `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const [label, target] = [this.parser.parseInline(tokens), href.startsWith('#') ? file + href : href];
        if (/^https?:/.test(href) && label !== href) return `${label} (${href})`;
        if (!/^[\w-]+\.md(#|$)/.test(target)) return label;
        links.push(target);
        return `<a href="#${target}">${label}</a>`;
      },
      image: ({ href, text }) => `<img src="@@${href}@@" alt="${text}">`,
    },
  });
  const html = marked.parse(fs.readFileSync(path.join(DOCS, file), 'utf8'), { async: false });
  return { file, html, links, anchors };
}

function moduleText(): string {
  const pages = fs
    .readdirSync(DOCS)
    .filter((name) => name.endsWith('.md'))
    .map(pageOf);
  const anchors = new Set(pages.flatMap((page) => page.anchors));
  const broken = pages.flatMap((page) => page.links).filter((link) => !anchors.has(link));
  if (broken.length > 0) throw new Error(`The manual links to what isn't there: ${broken.join(', ')}`);

  const imports: string[] = [];
  const byFile = JSON.stringify(Object.fromEntries(pages.map(({ file, html }) => [file, html])));
  const withPictures = byFile.replace(PICTURE, (_, picture: string) => {
    const name = `picture${imports.length}`;
    imports.push(`import ${name} from ${JSON.stringify(path.join(DOCS, picture))};`);
    return `"+${name}+"`;
  });
  return [...imports, `export const pages = ${withPictures};`, `export const version = "${version}";`].join('\n');
}

/** Gives the console's Help the pages of `docs/` as HTML. */
export function manual(): Plugin {
  return {
    name: 'knobel:manual',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? moduleText() : null),
  };
}
