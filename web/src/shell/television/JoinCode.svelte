<!-- The table's code in a corner, for whoever comes late. -->
<script lang="ts">
  import { address } from '../../ui/address';
  import { reachable } from '../invitation';
  import QrCode from '../parts/QrCode.svelte';
  import { useServer } from '../server.svelte';
  import { t } from '../../ui/stage/text';

  let { code }: { code: string } = $props();

  const server = useServer();
  const base = $derived(reachable(server.info?.addresses ?? [], address('./'))[0]?.url);
</script>

<div class="join">
  <p>
    <span class="muted">{t('table-code')}</span>
    <span class="figure" data-code>{code}</span>
  </p>
  {#if base}<div class="qr"><QrCode url="{base}t/{code}" /></div>{/if}
</div>

<style>
  .join {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.75rem;
    line-height: 1.1;
    text-align: end;
  }
  span {
    display: block;
  }
  .figure {
    color: var(--accent);
    font-size: 1.6rem;
    letter-spacing: 0.06em;
  }
  .qr {
    width: 4.2rem;
  }
</style>
