<!-- What a device that the group does not know is shown, with or without an invitation. -->
<script lang="ts">
  import { Button, Icon, ask } from '../../ui';
  import { choose, settings } from '../../ui/settings.svelte';
  import { api, explain } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import NameForm from '../parts/NameForm.svelte';
  import type { Membership, Welcome } from '../wire.gen';
  import { t } from './text';

  interface Props {
    code: string;
    invitation?: string;
    /** Why the device's token no longer holds. */
    refusal?: unknown;
    onjoined: (membership: Membership) => void;
    onreturn: (name?: string) => void;
  }

  let { code, invitation, refusal, onjoined, onreturn }: Props = $props();

  const welcome = fetched(() =>
    invitation ? api<Welcome>(`groups/${code}/invitation`, { body: { invitation } }) : undefined,
  );
  const problem = $derived(welcome.error ?? refusal);

  $effect(() => {
    document.title = `${welcome.value?.name ?? t('group')} · Blacktable`;
  });

  async function join(name: string) {
    const taken = welcome.value?.members.find((other) => other.toLowerCase() === name.toLowerCase());
    if (taken) {
      const args = { name: taken };
      if (
        await ask({ title: t('name-taken', args), text: t('name-taken.text', args), action: t('thats-me') })
      )
        onreturn(taken);
      return;
    }
    const membership = await api<Membership>(`groups/${code}/join`, { body: { name, invitation } });
    choose({ name });
    onjoined(membership);
  }
</script>

<main class="panel stack">
  <span class="emblem"><Icon name="three-friends" size="4rem" /></span>
  {#if welcome.value}
    <div>
      <p class="eyebrow">{t('invited')}</p>
      <h1><bdi>{welcome.value.name}</bdi></h1>
    </div>
    <NameForm name={settings.name} action={t('join')} onname={join} />
    <p class="muted">{t('invited.already')}</p>
    <div class="row">
      {#each welcome.value.members as name (name)}
        <Button size="small" label={t('invited.as', { name })} onclick={() => onreturn(name)}>
          <bdi>{name}</bdi>
        </Button>
      {/each}
    </div>
  {:else if problem || !invitation}
    <h1>{problem ? explain(problem) : t('members-only')}</h1>
    <p class="muted">{t('members-only.help')}</p>
    <Button kind="primary" size="large" onclick={() => onreturn()}>{t('members-only.action')}</Button>
    <Button kind="quiet" glyph="back" href="./">{t('home')}</Button>
  {/if}
</main>

<style>
  main {
    flex: none;
    width: min(26rem, 100% - 1.5rem);
    margin: auto;
    padding: 1rem;
  }
  .emblem {
    align-self: center;
    color: var(--accent);
  }
  h1 {
    font-size: 1.5rem;
  }
</style>
