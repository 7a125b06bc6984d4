<!-- A game's one-minute introduction, or its full rules. -->
<script lang="ts">
  import { t } from '../../text';
  import { settings } from '../../ui/settings.svelte';
  import { gameText } from '../games';
  import { explain } from '../net/api';
  import { fetched } from '../net/fetched.svelte';

  let { game, page, rule }: { game: string; page: 'howto' | 'rules'; rule?: string } = $props();

  const html = fetched(() => gameText(game, settings.language, `${page}.html`));
  let article: HTMLElement;

  $effect(() => {
    // The sheet around it has the title, and its headings rank below that.
    const parsed = new DOMParser().parseFromString(html.value ?? '', 'text/html').body;
    parsed.querySelector('h1')?.remove();
    for (const table of parsed.querySelectorAll('table')) table.tabIndex = 0;
    // eslint-disable-next-line svelte/no-dom-manipulating -- Svelte draws nothing inside it
    article.replaceChildren(...parsed.childNodes);
    const found = [...article.querySelectorAll('li > strong, p > strong')].find(
      (at) => at.textContent === rule,
    );
    found?.parentElement?.classList.add('sought');
    found?.scrollIntoView({ block: 'center' });
  });
</script>

<div class="manual prose" bind:this={article}></div>
{#if html.error}
  <p>{(html.error as { code?: string }).code === 'not_found' ? t('no-manual') : explain(html.error)}</p>
{/if}

<style>
  .manual :global {
    h2,
    h3 {
      margin: 1.1em 0 0.35em;
      font-size: 1.1rem;
    }
    p,
    ul,
    ol {
      margin: 0 0 0.6em;
    }
    ul,
    ol {
      padding-inline-start: 1.2em;
    }
    li {
      margin-bottom: 0.35em;
    }
    li::marker {
      color: var(--blood);
    }
    strong {
      font: 600 0.85em var(--font-display);
    }
    code {
      font: 0.85em var(--font);
    }
    table {
      display: block;
      margin-bottom: 0.8em;
      overflow-x: auto;
      border-collapse: collapse;
      font: 0.9rem var(--font);
    }
    th,
    td {
      padding: 0.3em 0.6em;
      border-bottom: 1px solid var(--line);
      text-align: start;
    }
    .sought {
      background: #e0b25b55;
    }
  }
</style>
