<script lang="ts">
  import { tick } from 'svelte';
  import { on } from 'svelte/events';
  import { pages, version } from 'virtual:manual';
  import type { Text } from '../../text';

  const { text }: { text: Text } = $props();

  const CONTENTS = 'README.md';

  let page = $state(CONTENTS);
  let article: HTMLElement;

  /** `target` is a page, and perhaps `#` and a heading. */
  async function show(target: string): Promise<void> {
    [page = CONTENTS] = target.split('#');
    await tick();
    // The link that had the focus has gone with its page.
    article.focus();
    (document.getElementById(target) ?? article.querySelector('h1'))?.scrollIntoView({ block: 'start' });
  }

  function follow(event: MouseEvent): void {
    const link = event.target instanceof Element && event.target.closest('a');
    if (!link) return;
    event.preventDefault();
    void show(decodeURI(link.hash.slice(1)));
  }

  $effect(() => on(article, 'click', follow));
</script>

<div class="row centred" data-form>
  <button class="button" onclick={() => show(CONTENTS)}>{text.console.help.contents}</button>
  <p>{text.console.help.version(version)}</p>
</div>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<article class="card" lang="en" tabindex="0" data-form bind:this={article}>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- It is our own manual, made when Knobel is built. -->
  <div>{@html pages[page]}</div>
</article>

<style>
  .row p {
    color: var(--muted);
  }
  article {
    flex: 1;
    overflow-y: auto;
    line-height: 1.55;
    overflow-wrap: break-word;
  }
  article > div {
    max-width: 56em;
    margin: 0 auto 2em;
  }
  article :global {
    h1,
    h2,
    h3 {
      padding: 1em 0 0.3em;
    }
    h2 {
      font-size: 1.3em;
    }
    p,
    ul,
    ol,
    pre,
    table {
      margin: 0.7em 0;
    }
    ul,
    ol {
      padding-left: 1.5em;
      list-style: revert;
    }
    a {
      color: var(--accent);
      text-decoration: underline;
    }
    img {
      max-width: 100%;
      max-height: 32em;
      border: 1px solid var(--rule);
      border-radius: 10px;
    }
    code {
      padding: 0.1em 0.35em;
      border-radius: 0.3em;
      background: var(--raised);
    }
    pre {
      white-space: pre-wrap;
    }
    pre code {
      display: block;
      padding: 0.6em;
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.4em 0.8em 0.4em 0;
      border-bottom: 1px solid var(--rule);
      text-align: start;
      vertical-align: top;
    }
  }
</style>
