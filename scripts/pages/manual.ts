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

/** A link to a page or a heading becomes `#page.md#heading`. The app is offline, so any other is left as text. */
function htmlOf(file: string, links: string[], anchors: Set<string>): string {
  anchors.add(file);
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        const anchor = `${file}#${anchorOf(text)}`;
        anchors.add(anchor);
        return `<h${depth} id="${anchor}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const [label, target] = [this.parser.parseInline(tokens), href.startsWith('#') ? file + href : href];
        if (!/^[\w-]+\.md(#|$)/.test(target)) return label;
        links.push(target);
        return `<a href="#${target}">${label}</a>`;
      },
      image: ({ href, text }) => `<img src="@@${href}@@" alt="${text}">`,
    },
  });
  return marked.parse(fs.readFileSync(path.join(DOCS, file), 'utf8'), { async: false });
}

function moduleText(): string {
  const links: string[] = [];
  const anchors = new Set<string>();
  const files = fs.readdirSync(DOCS).filter((name) => name.endsWith('.md'));
  const pages = JSON.stringify(Object.fromEntries(files.map((file) => [file, htmlOf(file, links, anchors)])));
  const broken = links.filter((link) => !anchors.has(link));
  if (broken.length > 0) throw new Error(`The manual links to what isn't there: ${broken.join(', ')}`);

  const imports: string[] = [];
  const withPictures = pages.replace(PICTURE, (_, picture: string) => {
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
