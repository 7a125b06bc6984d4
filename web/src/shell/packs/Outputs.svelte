<!-- Printing a pack, and saving it as a file. -->
<script lang="ts">
  import { Button } from '../../ui';
  import { settings } from '../../ui/settings.svelte';
  import { request } from '../net/api';
  import { downloadReply } from '../net/download';
  import type { Source } from '../wire.gen';
  import { showToPrint } from './files';
  import { t } from './text';

  interface Props {
    path: string;
    token: string;
    source: Source;
    /** The cards are this reader's to take away. */
    open: boolean;
    attempt: (work: () => Promise<unknown>) => void;
  }

  let { path, token, source, open, attempt }: Props = $props();

  const fetchFile = (name: string) => request(`${path}/${name}`, { token, body: source });

  async function print(paper: string) {
    const page = fetchFile(`print.${paper.toLowerCase()}?language=${settings.language}`);
    if (!(await showToPrint(page))) await downloadReply(await page);
  }
</script>

<details>
  <summary>{t('pack-outputs')}</summary>
  {#if open}
    <div class="stack">
      <div class="row">
        {#each ['A4', 'Letter'] as paper (paper)}
          <Button size="small" data-once onclick={() => attempt(() => print(paper))}>
            {t('pack-print', { paper })}
          </Button>
        {/each}
      </div>
      <div class="row">
        {#each ['xlsx', 'csv', 'json'] as kind (kind)}
          <Button
            size="small"
            glyph="download"
            onclick={() => attempt(() => fetchFile(`export.${kind}`).then(downloadReply))}
          >
            {kind.toUpperCase()}
          </Button>
        {/each}
      </div>
    </div>
  {:else}
    <p class="muted">{t('pack-closed')}</p>
  {/if}
</details>

<style>
  summary {
    padding-block: 0.5rem;
  }
</style>
