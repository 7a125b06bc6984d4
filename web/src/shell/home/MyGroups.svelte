<!-- The groups that this device belongs to, and the way to start one. -->
<script lang="ts">
  import { Button, Icon, Sheet } from '../../ui';
  import { choose, settings } from '../../ui/settings.svelte';
  import { keepGroup, keptGroups, keptTables } from '../device';
  import { LONGEST_GROUP_NAME, readGroup } from '../group/membership';
  import { t } from '../group/text';
  import { api } from '../net/api';
  import NameForm from '../parts/NameForm.svelte';
  import { go } from '../router.svelte';
  import { useServer } from '../server.svelte';
  import type { Membership } from '../wire.gen';

  const server = useServer();
  const installed = matchMedia('(display-mode: standalone)').matches;
  let groups = $state.raw(Object.entries(keptGroups()));
  let starting = $state(false);
  let groupName = $state('');
  let password = $state('');

  // A table tells its group's code, but not its name.
  for (const [code, { name, token }] of Object.entries(keptGroups()))
    if (!name)
      readGroup(code, token)
        .catch(() => undefined)
        .then(() => (groups = Object.entries(keptGroups())));

  async function start(name: string) {
    const body = { group_name: groupName.trim(), name, password: password || null };
    const { group, token } = await api<Membership>('groups', { body });
    choose({ name });
    keepGroup(group, { token, name: body.group_name });
    go(`g/${group}`);
  }
</script>

{#if installed && !groups.length && !Object.keys(keptTables()).length}
  <p class="panel">{t('installed-empty')}</p>
{/if}

<section class="row" aria-labelledby="my-groups">
  <h2 id="my-groups" class={groups.length ? 'eyebrow' : 'sr-only'}>{t('my-groups')}</h2>
  {#each groups as [code, { name }] (code)}
    <a class="panel" href="g/{code}"><Icon name="three-friends" size="1.6rem" /><bdi>{name ?? code}</bdi></a>
  {/each}
  <Button kind="quiet" size="small" glyph="plus" onclick={() => (starting = true)}>{t('start-group')}</Button>
</section>

<Sheet bind:open={starting} title={t('start-group')}>
  <div class="stack">
    <p class="muted">{t('start-group.help')}</p>
    <NameForm name={settings.name} action={t('start-group.action')} onname={start}>
      <label>
        <span class="eyebrow">{t('group-name')}</span>
        <input bind:value={groupName} required maxlength={LONGEST_GROUP_NAME} dir="auto" />
      </label>
      {#if server.info?.password}
        <label class="setting">{t('password')}<input type="password" required bind:value={password} /></label>
      {/if}
    </NameForm>
  </div>
</Sheet>

<style>
  h2.eyebrow {
    width: 100%;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    max-width: 100%;
    padding-block: 0.55rem;
    text-decoration: none;
  }
  bdi {
    overflow: hidden;
    color: var(--text);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  label:not(.setting) {
    display: grid;
    gap: 0.25rem;
  }
</style>
