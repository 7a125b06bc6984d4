<!-- The ways back to one's own name on a new device: recovery words, or someone's approval. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Button, Sheet } from '../../ui';
  import { choose } from '../../ui/settings.svelte';
  import { api, explain } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import type { Claimed, ClaimState, Recovered } from '../wire.gen';
  import { keepWords } from './keptWords';
  import { keepClaim, openClaim, scopeOf } from './scope';
  import { t } from './text';

  interface Props {
    scope: string;
    name?: string;
    /** From a private link. They are tried at once, unless the device is someone here already. */
    words?: string;
    /** Who the device is here meanwhile. */
    second?: { name: string; token: string };
    onback: (recovered: Recovered) => unknown;
    onclose: () => void;
  }

  const props: Props = $props();
  const { scope, second, ...given } = untrack(() => ({ ...props }));

  let name = $state(given.name ?? '');
  let words = $state(given.words?.replaceAll('-', ' ') ?? '');
  let claim = $state.raw(given.words ? undefined : openClaim(scope));
  let problem = $state('');
  let busy = $state(false);

  const answer = fetched(async () => {
    const asked = claim;
    if (!asked) return;
    const { state } = await api<ClaimState>(`${scopeOf(asked)}/claims`, { token: asked.token });
    if (state === 'waiting' || claim !== asked) return;
    setClaim(undefined);
    if (state === 'refused') problem = t('claim-refused');
    else {
      choose({ name: asked.name });
      await props.onback(asked);
    }
  }, 1500);

  function setClaim(next: typeof claim) {
    keepClaim(scope, (claim = next));
  }

  async function attempt(work: () => Promise<void>, event?: SubmitEvent) {
    event?.preventDefault();
    if (busy) return;
    [busy, problem] = [true, ''];
    await work().catch((error) => (problem = explain(error)));
    busy = false;
  }

  async function recover() {
    // A whole private link may have been pasted.
    const typed = words
      .replace(/^.*#words=/, '')
      .replaceAll('-', ' ')
      .trim()
      .toLowerCase();
    const recovered = await api<Recovered>(`${scope}/recover`, {
      token: second?.token,
      body: { words: typed },
    });
    keepWords(recovered.token, typed);
    setClaim(undefined);
    await props.onback(recovered);
  }

  async function askIn() {
    const body = { name: name.trim() };
    setClaim({ ...(await api<Claimed>(`${scope}/claims`, { token: second?.token, body })), ...body });
  }

  if (given.words && !second) attempt(recover);
</script>

<Sheet title={t('back-in')} onclose={props.onclose}>
  <div class="stack">
    {#if problem || (claim && answer.error)}<p class="problem" role="alert">
        {problem || explain(answer.error)}
      </p>{/if}
    {#if claim}
      <p>{t('claim-waits', { name: claim.name })}</p>
      <p class="number figure paper" data-number>{claim.number}</p>
      <p class="muted">
        {t(claim.group ? 'claim-waits.group' : 'claim-waits.table')}
        {t('claim-waits.owner')}
      </p>
      <Button onclick={() => setClaim(undefined)}>{t('claim-waits.back')}</Button>
    {:else}
      {#if second}<p>
          {t(scope.startsWith('groups') ? 'second-self.group' : 'second-self', { name: second.name })}
        </p>{/if}
      <form onsubmit={(event) => attempt(askIn, event)}>
        <label for="former-name">
          {t('former-name')}<small class="muted">{t('former-name.help')}</small>
        </label>
        <input
          id="former-name"
          bind:value={name}
          required
          maxlength="40"
          dir="auto"
          autocomplete="nickname"
        />
        <Button type="submit" kind={words ? 'normal' : 'primary'} disabled={busy}>{t('ask-in')}</Button>
      </form>
      <form onsubmit={(event) => attempt(recover, event)}>
        <label for="recovery-words">
          {t('your-words')}<small class="muted">{t('your-words.help')}</small>
        </label>
        <input
          id="recovery-words"
          bind:value={words}
          required
          autocapitalize="none"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="go"
        />
        <Button type="submit" kind={words ? 'primary' : 'normal'} disabled={busy}>{t('use-words')}</Button>
      </form>
    {/if}
  </div>
</Sheet>

<style>
  form {
    display: grid;
    gap: 0.4rem;
  }
  form + form {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
  label {
    font-weight: 600;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .number {
    padding: 0.5rem;
    font-size: 3.2rem;
    letter-spacing: 0.15em;
    text-align: center;
  }
  .problem {
    color: var(--bad);
  }
</style>
