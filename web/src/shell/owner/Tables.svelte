<!-- Every table on the server, the latest first, and the way to become its host. -->
<script lang="ts">
  import { isolated } from '../../text/speaker';
  import { Button, Sheet } from '../../ui';
  import { choose, settings } from '../../ui/settings.svelte';
  import { addToken, kept } from '../device';
  import { api } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import NameForm from '../parts/NameForm.svelte';
  import { go } from '../router.svelte';
  import { useServer } from '../server.svelte';
  import type { Admission, TablePage } from '../wire.gen';
  import { t } from './text';

  const server = useServer();
  let start = $state(0);
  let taking = $state<string>();
  const page = fetched(() => api<TablePage>(`owner/tables?start=${start}`), 15_000);
  const when = $derived(
    new Intl.DateTimeFormat(settings.language, { dateStyle: 'medium', timeStyle: 'short' }),
  );

  async function takeOver(table: string, name: string) {
    const [held] = kept(table).tokens;
    const { token } = await api<Admission>(`owner/tables/${table}/host`, { body: { name, token: held } });
    if (token !== held) addToken(table, token);
    choose({ name });
    go(`t/${table}`);
  }
</script>

<section class="panel stack" aria-labelledby="tables">
  <h2 id="tables" class="eyebrow">{t('owner-tables', { count: page.value?.total ?? 0 })}</h2>
  {#if page.value}
    {const { tables, total, page_size } = $derived(page.value)}
    {#if !total}<p class="muted">{t('owner-tables.none')}</p>{/if}
    <ul class="plain">
      {#each tables as { table, game, status, names, host, changed } (table)}
        <li class="row">
          <div>
            <a href="t/{table}">{table}</a>
            <strong>{game ? server.title(game) || game : t('owner-tables.damaged')}</strong>
            <p class="muted">{t(`status-${status}`)} · {when.format(changed)}</p>
            <p class="muted">
              {names.map(isolated).join(', ')}
              {#if host}· {t('owner-tables.host', { name: isolated(host) })}{/if}
            </p>
          </div>
          {#if game}<Button size="small" onclick={() => (taking = table)}>{t('owner-take-over')}</Button>{/if}
        </li>
      {/each}
    </ul>
    <div class="row">
      {#if start}
        <Button size="small" onclick={() => (start -= page_size)}>{t('owner-tables.newer')}</Button>
      {/if}
      {#if start + page_size < total}
        <Button size="small" onclick={() => (start += page_size)}>{t('owner-tables.older')}</Button>
      {/if}
    </div>
  {/if}
</section>

{#if taking}
  <Sheet title="{t('owner-take-over')}: {taking}" onclose={() => (taking = undefined)}>
    <NameForm name={settings.name} action={t('owner-take-over')} onname={(name) => takeOver(taking!, name)}>
      <p class="muted">{t('owner-take-over.help')}</p>
    </NameForm>
  </Sheet>
{/if}

<style>
  li {
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  li > div {
    flex: 1 1 13rem;
    overflow-wrap: anywhere;
  }
  a {
    margin-inline-end: 0.4rem;
  }
</style>
