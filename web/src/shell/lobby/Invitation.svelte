<!-- The ticket to a table: its code, link and QR code, and help for when nobody gets in. -->
<script lang="ts">
  import { t } from '../../text';
  import { address } from '../../ui/address';
  import { reachable } from '../invitation';
  import CopyLink from '../parts/CopyLink.svelte';
  import OnDemand from '../parts/OnDemand.svelte';
  import { useServer } from '../server.svelte';

  interface Props {
    code: string;
    /** Nobody has come from another device yet. */
    lonely?: boolean;
    /** Only what can be read from across a room. */
    poster?: boolean;
  }

  let { code, lonely = false, poster = false }: Props = $props();

  const PATIENCE = 45_000;
  const REFRESH = 4000;

  const server = useServer();
  const addresses = $derived(reachable(server.info?.addresses ?? [], address('./')));
  let chosen = $state(0);
  let waited = $state(false);
  const base = $derived((addresses[chosen] ?? addresses[0])?.url);
  const atHome = $derived(addresses.some(({ label }) => label));
  const url = $derived(`${base ?? address('./')}t/${code}`);

  $effect(() => {
    const timer = setTimeout(() => (waited = true), PATIENCE);
    return () => clearTimeout(timer);
  });

  const refresh = () => document.hidden || server.refresh();

  $effect(() => {
    const timer = setInterval(refresh, REFRESH);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={refresh} />

{#snippet ownerPage()}<a href="owner" target="_blank">{t('owner-page')}</a>{/snippet}

<section class="ticket paper" aria-label={t('invitation')}>
  <div class="top">
    <div>
      <p class="eyebrow">{t('table-code')}</p>
      <p class="code figure" data-code>{code}</p>
      {#if base}
        <p class="how">{t('scan-or-type')} <strong>{base.replace(/^http:\/\/|\/$/g, '')}</strong></p>
      {:else if server.info}
        <p class="how">{t('only-here')} {@render ownerPage()}</p>
      {/if}
    </div>
    {#if base}<div class="qr">
        <OnDemand load={() => import('../parts/QrCode.svelte')} props={{ url }} />
      </div>{/if}
  </div>
  {#if !poster}<CopyLink {url} label={t('invitation-link')} />{/if}
  {#if atHome && (!poster || (lonely && waited))}
    <details open={lonely && waited}>
      <summary>{t('firewall')}</summary>
      <p>{t('firewall.network')} {t('firewall.more')} {@render ownerPage()}</p>
      {#if addresses.length > 1}
        <label class="stack">
          {t('other-address')}
          <select bind:value={chosen}>
            {#each addresses as { url, label }, index (url)}<option value={index}>
                {label}
                {url}
              </option>{/each}
          </select>
        </label>
      {/if}
    </details>
  {/if}
</section>

<style>
  .ticket {
    display: grid;
    flex: none;
    grid-template-columns: 100%;
    gap: 0.6rem;
    padding: 0.9rem 1rem;
    container-type: inline-size;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
  }
  .code {
    color: var(--blood);
    font-size: 10.5cqw;
    letter-spacing: 0.06em;
    line-height: 1.15;
    white-space: nowrap;
  }
  .how {
    font-size: max(0.85rem, 3.6cqw);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .qr {
    flex: 0 1 42%;
  }
  a {
    color: inherit;
    font-weight: 600;
  }
  details {
    font-size: 0.92rem;
  }
  summary {
    padding-block: 0.2rem;
    font-weight: 600;
  }
  details p {
    margin-block: 0.25rem;
  }
  select {
    background: none;
  }
</style>
