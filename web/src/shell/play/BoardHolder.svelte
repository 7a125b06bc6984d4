<!-- Holds a game's board, and falls back on the plain one if it breaks. -->
<script lang="ts">
  import { t } from '../../text';
  import { useTable } from '../../ui';
  import { plainBoard, type LoadedGame } from '../games';
  import OnDemand from '../parts/OnDemand.svelte';
  import ScrollArea from './ScrollArea.svelte';

  let { loaded, version, hidden }: { loaded: LoadedGame; version: number; hidden?: boolean } = $props();

  const table = useTable();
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
    <loaded.Board {table} />
    {#snippet failed()}
      <p role="alert">{t('board-broke')}</p>
      <OnDemand load={plainBoard} props={{ table }} />
    {/snippet}
  </svelte:boundary>
</ScrollArea>
