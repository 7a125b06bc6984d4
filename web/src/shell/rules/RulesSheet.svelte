<script lang="ts">
  import { t } from '../../text';
  import { Button, Sheet } from '../../ui';
  import { useServer } from '../server.svelte';
  import Manual from './Manual.svelte';

  interface Props {
    game: string;
    page?: 'howto' | 'rules';
    rule?: string;
    onclose: () => void;
  }

  let { game, page = 'howto', rule, onclose }: Props = $props();

  const server = useServer();
</script>

<Sheet paper wide title={server.title(game)} {onclose}>
  <div class="stack">
    <div class="row">
      {#each ['howto', 'rules'] as const as each (each)}
        <Button size="small" pressed={page === each} onclick={() => (page = each)}>{t(each)}</Button>
      {/each}
    </div>
    <Manual {game} {page} {rule} />
  </div>
</Sheet>
