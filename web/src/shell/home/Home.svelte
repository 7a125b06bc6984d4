<script lang="ts">
  import { t } from '../../text';
  import { Button, Sheet } from '../../ui';
  import mark from '../../ui/look/mark.svg';
  import { choose, settings } from '../../ui/settings.svelte';
  import { explain } from '../net/api';
  import Backdrop from '../parts/Backdrop.svelte';
  import NameForm from '../parts/NameForm.svelte';
  import Preferences from '../parts/Preferences.svelte';
  import Switch from '../parts/Switch.svelte';
  import { go } from '../router.svelte';
  import { useServer } from '../server.svelte';
  import { complain } from '../toast.svelte';
  import { destination } from './destination';
  import Footer from './Footer.svelte';
  import GameCard from './GameCard.svelte';
  import MyTables from './MyTables.svelte';
  import { fit, openTable, type Plan } from './opening';

  const PARTIES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

  const server = useServer();
  let code = $state('');
  let party = $state<number>();
  let preferences = $state(false);
  let plan = $state.raw<Plan>();
  let password = $state('');
  let television = $state(false);
  let busy = false;

  const misfit = (game: (typeof server.games)[0]) => Number(!!party && fit(game, party)[0] !== 'fit-well');
  const games = $derived(server.games.toSorted((a, b) => misfit(a) - misfit(b)));

  async function open(wanted: Plan) {
    if (!wanted.start || server.info?.password) plan = wanted;
    else if (!busy) {
      busy = true;
      await openTable(wanted).catch(complain);
      busy = false;
    }
  }

  function confirm(name?: string) {
    if (name) choose({ name });
    return openTable({ ...plan!, password: password || null, role: name ? 'player' : 'screen' });
  }

  function join(event: SubmitEvent) {
    event.preventDefault();
    const page = destination(code);
    if (page) go(page);
  }
</script>

{#snippet extras()}
  {#if server.info?.password}
    <label class="setting">
      {t('password')}<input type="password" required bind:value={password} />
    </label>
  {/if}
  {#if !plan?.start}
    <Switch
      label={t('be-television')}
      help={t('be-television.help')}
      checked={television}
      onchange={(on) => (television = on)}
    />
  {/if}
{/snippet}

<Backdrop>
  <div class="home">
    <header>
      <div class="name">
        <img src={mark} alt="" />
        <h1>Blacktable</h1>
        <p class="prose muted"><em>{t('motto')}</em></p>
      </div>
      <form onsubmit={join}>
        <input
          bind:value={code}
          aria-label={t('code-or-link')}
          placeholder={t('code-or-link')}
          required
          autocapitalize="characters"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
        />
        <Button type="submit">{t('join')}</Button>
      </form>
      {#if server.info?.owner}<Button kind="quiet" icon="key" href="owner" label={t('owner-page')} />{/if}
      <Button kind="quiet" icon="cog" label={t('settings')} onclick={() => (preferences = true)} />
    </header>

    <main>
      <MyTables />
      <div class="party" role="group" aria-labelledby="party">
        <h2 id="party" class="eyebrow">{t('how-many')}</h2>
        <div>
          {#each PARTIES as size (size)}
            <button
              class="plain figure"
              aria-pressed={party === size}
              onclick={() => (party = party === size ? undefined : size)}
            >
              {size}{size === PARTIES.length ? '+' : ''}
            </button>
          {/each}
        </div>
      </div>
      {#if server.error}<p role="alert">{explain(server.error)}</p>{/if}
      <div class="shelf">
        {#each games as game (game.id)}<GameCard {game} {party} onopen={open} />{/each}
      </div>
    </main>
    <Footer />
  </div>

  <Sheet bind:open={preferences} title={t('settings')}><div class="stack"><Preferences /></div></Sheet>
  {#if plan}
    <Sheet title={server.title(plan.game)} onclose={() => (plan = undefined)}>
      {#if television && !plan.start}
        <div class="stack">
          {@render extras()}
          <Button kind="primary" size="large" onclick={() => confirm().catch(complain)}>
            {t('open-table')}
          </Button>
        </div>
      {:else}
        <NameForm name={settings.name} action={t('open-table')} onname={confirm} children={extras} />
      {/if}
    </Sheet>
  {/if}
</Backdrop>

<style>
  .home {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 1.25rem;
    width: 100%;
    max-width: 80rem;
    margin: 0 auto;
    padding: 1rem;
  }
  header {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.9rem 0;
  }
  .name {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 0.6rem;
  }
  img {
    grid-row: span 2;
    width: clamp(3rem, 6vw, 4.5rem);
  }
  h1 {
    font-size: clamp(1.9rem, 4vw, 3rem);
    letter-spacing: -0.015em;
    line-height: 1;
  }
  .prose {
    font-size: clamp(1rem, 2vw, 1.25rem);
    line-height: 1.1;
  }
  form {
    display: flex;
    grid-area: 2 / 1 / 3 / 3;
    gap: 0.5rem;
  }
  form input {
    flex: 1;
    width: 9rem;
  }
  form input:not(:placeholder-shown) {
    font-family: var(--font-display);
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 1.1rem;
  }
  .party,
  .party div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1rem;
  }
  .party div {
    flex: 0 1 26rem;
    flex-wrap: nowrap;
    justify-content: space-between;
    gap: 0.15rem;
  }
  .party button {
    flex: 0 1 2.6rem;
    aspect-ratio: 1;
    border: 1px solid var(--line);
    border-radius: 50%;
    background: #0c0a0a8c;
    text-align: center;
  }
  .party [aria-pressed='true'] {
    background: var(--paper);
    color: var(--ink);
  }
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 1.1rem;
  }
  @media (min-width: 46rem) {
    .home {
      padding: 2rem 2rem 1rem;
    }
    header {
      grid-template-columns: 1fr auto auto;
      gap: 0.5rem;
    }
    form {
      grid-area: auto;
    }
  }
</style>
