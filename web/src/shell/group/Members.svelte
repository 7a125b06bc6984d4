<!-- Who belongs and who is here, with the invitation and the group's call. -->
<script lang="ts">
  import { Button, Sheet } from '../../ui';
  import { address } from '../../ui/address';
  import { reachable } from '../invitation';
  import CopyLink from '../parts/CopyLink.svelte';
  import QrCode from '../parts/QrCode.svelte';
  import { question } from '../parts/question';
  import { useServer } from '../server.svelte';
  import { useGroup } from './group.svelte';
  import { t } from './text';

  const server = useServer();
  const group = useGroup();
  const { members, call, invitation } = $derived(group.page);
  const base = $derived(reachable(server.info?.addresses ?? [], address('./')).at(0)?.url);
  const url = $derived(`${base ?? address('./')}g/${group.code}#join=${invitation}`);
  let inviting = $state(false);

  function invite() {
    server.refresh();
    inviting = true;
  }
</script>

<section aria-labelledby="members">
  <h2 id="members" class="eyebrow">
    {t('members', { here: members.filter(({ here }) => here).length, count: members.length })}
  </h2>
  <ul class="plain row">
    {#each members as { id, name, here } (id)}
      <li class={{ here }}>
        <bdi>{name}</bdi>{#if here}<span class="sr-only">, {t('members.here')}</span>{/if}
      </li>
    {/each}
  </ul>
  <div class="row">
    <Button size="small" glyph="plus" kind={members.length > 1 ? 'normal' : 'primary'} onclick={invite}>
      {t('invite')}
    </Button>
    {#if call}<Button size="small" icon="headphones" href={call} target="_blank">
        {t('call.join')}
      </Button>{/if}
  </div>
</section>

<Sheet bind:open={inviting} title={t('invitation')}>
  <div class="stack">
    {#if base}
      <p>{t('invite.help')}</p>
      <div class="qr"><QrCode {url} /></div>
    {:else}
      <p>{t('only-here')} <a href="owner" target="_blank">{t('owner-page')}</a></p>
    {/if}
    <CopyLink {url} label={t('invitation-link')} />
    {#if group.organising}
      <Button confirm={question('new-invitation')} onclick={() => group.send({ type: 'replace_invitation' })}>
        {t('new-invitation.action')}
      </Button>
    {/if}
  </div>
</Sheet>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 0.5rem;
  }
  ul {
    gap: 0.2rem 1rem;
  }
  li {
    position: relative;
    color: var(--muted);
  }
  li::before {
    content: '';
    display: inline-block;
    width: 0.65rem;
    height: 0.65rem;
    margin-inline-end: 0.4rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }
  .here {
    color: var(--text);
    font-weight: 600;
  }
  .here::before {
    border-color: var(--good);
    background: var(--good);
  }
  .qr {
    align-self: center;
    width: min(14rem, 40vh);
  }
</style>
