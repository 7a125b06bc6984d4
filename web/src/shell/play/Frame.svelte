<!-- The room under the title bar: the table, and on a wide screen the log beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../text';

  interface Props {
    status: string;
    version: number;
    busy: boolean;
    side?: Snippet;
    children: Snippet;
  }

  let { status, version, busy, side, children }: Props = $props();
</script>

<div class="frame">
  <main data-status={status} data-version={version} data-busy={busy}>{@render children()}</main>
  {#if side}<aside aria-label={t('log-and-chat')}>{@render side()}</aside>{/if}
</div>

<style>
  .frame {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }
  aside {
    display: flex;
    flex: 0 0 20rem;
    flex-direction: column;
    gap: 0.6rem;
    min-width: 0;
    padding: 0.75rem;
    border-inline-start: 1px solid var(--line);
    background: #0b09098c;
  }
  @media (max-height: 30rem) and (min-width: 34rem) {
    .frame {
      margin-inline-start: var(--tap);
    }
  }
</style>
