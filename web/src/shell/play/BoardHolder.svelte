<!-- Holds a game's board, and falls back on the plain one if there is none or it breaks. -->
<script lang="ts">
  import { t } from '../../text';
  import { useTable } from '../../ui';
  import type { LoadedGame } from '../games';
  import PlainBoard from './plain/PlainBoard.svelte';
  import ScrollArea from './ScrollArea.svelte';

  let { loaded, version, hidden }: { loaded: LoadedGame; version: number; hidden?: boolean } = $props();

  const table = useTable();
  const Board = $derived(loaded.Board ?? PlainBoard);
  let surface = $state<HTMLElement>();
  let focused: Element | null = null;

  // When the control that has the focus goes, the keyboard stays on the board rather than starting over.
  $effect.pre(() => {
    void [version, table.busy];
    focused = surface?.contains(document.activeElement) ? document.activeElement : null;
  });
  $effect(() => {
    void [version, table.busy];
    if (focused && document.activeElement === document.body) surface?.focus({ preventScroll: true });
  });
</script>

<ScrollArea label={t('board')} {hidden} bind:element={surface}>
  <svelte:boundary onerror={(error) => reportError(error)}>
    <Board {table} />
    {#snippet failed()}
      <p role="alert">{t('board-broke')}</p>
      <PlainBoard {table} />
    {/snippet}
  </svelte:boundary>
</ScrollArea>
