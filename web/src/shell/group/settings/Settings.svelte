<!-- A member's own settings, the group's, and the organiser's powers. -->
<script lang="ts">
  import { Button, Sheet } from '../../../ui';
  import { choose } from '../../../ui/settings.svelte';
  import { dropGroup } from '../../device';
  import Preferences from '../../parts/Preferences.svelte';
  import { question } from '../../parts/question';
  import PrivateLink from '../../recovery/PrivateLink.svelte';
  import { go } from '../../router.svelte';
  import { useGroup } from '../group.svelte';
  import { LONGEST_GROUP_NAME } from '../membership';
  import { t } from '../text';
  import Channel from './Channel.svelte';
  import TextSetting from '../../parts/TextSetting.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const TABS = ['you', 'members', 'group'] as const;

  const group = useGroup();
  const page = $derived(group.page);
  let tab = $state<(typeof TABS)[number]>('you');
  let showing = $state(false);

  async function rename(name: string) {
    const taken = await group.send({ type: 'rename', name });
    if (taken) choose({ name });
    return taken;
  }

  async function quit(type: 'leave' | 'delete') {
    if (!(await group.send({ type }))) return;
    dropGroup(group.code, group.token);
    go('./', true);
  }
</script>

<Sheet title={t('settings')} {onclose}>
  <div class="settings stack">
    <div class="tabs">
      {#each TABS as each (each)}
        <Button pressed={tab === each} onclick={() => (tab = each)}>{t(`group-menu.${each}`)}</Button>
      {/each}
    </div>
    {#if tab === 'you'}
      <TextSetting label={t('your-name')} value={group.nameOf(page.you)} max={40} onsave={rename} />
      <Button icon="key" onclick={() => (showing = true)}>{t('private-link')}</Button>
      <Preferences />
      <Button
        confirm={question(page.members.length > 1 ? 'leave-group' : 'delete-group')}
        onclick={() => quit('leave')}
      >
        {t('leave-group.action')}
      </Button>
    {:else if tab === 'members'}
      {#each page.members as { id, name, alerts } (id)}
        <div class="setting">
          <span>
            <bdi>{name}</bdi>
            <small>
              {id === page.organiser ? `${t('organiser')} · ` : ''}{t(
                alerts ? 'member-alerts' : 'member-alerts.off',
              )}
            </small>
          </span>
          {#if group.organising && id !== page.you}
            <div class="row">
              <Button
                icon="crown"
                label={t('make-organiser', { name })}
                confirm={{ ...question('make-organiser', { name }), danger: false }}
                onclick={() => group.send({ type: 'configure', organiser: id })}
              />
              <Button
                glyph="close"
                label={t('remove-member', { name })}
                confirm={question('remove-member', { name })}
                onclick={() => group.send({ type: 'remove', member: id })}
              />
            </div>
          {/if}
        </div>
      {/each}
    {:else}
      {#if group.organising}
        <TextSetting
          label={t('group-name')}
          value={page.name}
          max={LONGEST_GROUP_NAME}
          onsave={(name) => group.send({ type: 'configure', name })}
        />
      {/if}
      <TextSetting
        label={t('call')}
        help={t('call.help')}
        value={page.call ?? ''}
        max={2000}
        link
        onsave={(link) => group.send({ type: 'pin_call', link: link || null })}
      />
      <Channel />
      {#if group.organising}
        <Button confirm={question('delete-group')} onclick={() => quit('delete')}>
          {t('delete-group.action')}
        </Button>
      {/if}
    {/if}
  </div>
</Sheet>
{#if showing}<PrivateLink scope={group.scope} token={group.token} onclose={() => (showing = false)} />{/if}

<style>
  /* So that the tabs stay where they are. */
  .settings {
    min-height: min(33rem, 75vh);
  }
  .tabs {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.4rem;
  }
  .row {
    flex: none;
  }
  span {
    min-width: 0;
  }
</style>
