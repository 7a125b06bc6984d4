<!-- The switches for the home network and the tunnel, and all that can keep friends out. -->
<script lang="ts">
  import { api } from '../net/api';
  import Switch from '../parts/Switch.svelte';
  import { complain } from '../toast.svelte';
  import type { OwnerState } from '../wire.gen';
  import Reachable from './Reachable.svelte';
  import { t } from './text';

  let { status, onchange }: { status: OwnerState; onchange: () => void } = $props();

  const RELEASES = 'https://github.com/cloudflare/cloudflared/releases/latest';

  // A switch's own answer is shown at once, until the page next hears from the server.
  let shown = $derived(status);
  const { network, home_addresses, sharing, public_url, system } = $derived(shown);

  async function flip(which: 'network' | 'sharing', on: boolean) {
    await api<OwnerState>(`owner/${which}`, { body: { on } }).then((now) => (shown = now), complain);
    onchange();
  }
</script>

<section class="panel stack" aria-labelledby="access">
  <h2 id="access" class="eyebrow">{t('owner-access')}</h2>
  <Switch
    label={t('owner-network')}
    help={t(`owner-network.${network}`)}
    checked={network !== 'off'}
    disabled={network === 'fixed'}
    onchange={(on) => flip('network', on)}
  />
  {#each home_addresses as { url, label }, index (url)}
    <Reachable {url} label={t('owner-address', { label })} scannable={!index && !public_url} />
  {/each}
  {#if home_addresses.length}
    <details>
      <summary>{t('firewall')}</summary>
      <p class="muted">{t('firewall.network')}</p>
      <p class="muted">{t(`owner-firewall.${system}`, { port: String(shown.port) })}</p>
    </details>
  {:else if network !== 'off'}
    <p role="status">{t('owner-network.none')}</p>
  {/if}

  <Switch
    label={t('owner-share')}
    help={t(sharing.state === 'needless' ? 'owner-share.needless' : 'owner-share.help')}
    checked={['opening', 'open', 'needless'].includes(sharing.state)}
    disabled={sharing.state === 'needless'}
    onchange={(on) => flip('sharing', on)}
  />
  {#if public_url}
    <Reachable url={public_url} label={t('owner-address.public')} scannable />
  {:else if sharing.state === 'opening'}
    <p role="status">{t('owner-share.opening')}</p>
  {:else if sharing.state === 'failed'}
    <p role="alert">{t('owner-share.failed')}</p>
    {#if sharing.error}<p class="muted">{t('owner-share.said')} <code>{sharing.error}</code></p>{/if}
  {:else if sharing.state === 'missing'}
    <p role="alert">{t('owner-share.missing')}</p>
    <p class="muted">
      <a href={RELEASES} target="_blank" rel="noreferrer">{t('owner-share.download')}</a>.
      {t(`owner-share.${system}`)}
    </p>
    <code>{shown.data_folder}</code>
  {/if}
</section>
