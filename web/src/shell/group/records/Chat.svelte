<script lang="ts">
  import { TextBox, recall, remember } from '../../../ui';
  import { freshKey } from '../../net/api';
  import { dayAndTime } from '../../time';
  import { useGroup } from '../group.svelte';
  import { t } from '../text';

  const group = useGroup();
  const draftKey = `group-draft:${group.code}`;
  let draft = $state(recall(draftKey, '', 'sessionStorage'));
  let unanswered: { text: string; key: string } | undefined;

  $effect(() => remember(draftKey, draft, 'sessionStorage'));

  async function send(text: string): Promise<boolean> {
    // The same text goes again under the same key, in case only the answer was lost.
    if (unanswered?.text !== text) unanswered = { text, key: freshKey() };
    const taken = await group.send({ type: 'chat', ...unanswered });
    if (taken) unanswered = undefined;
    return taken;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="log" aria-label={t('chat')} tabindex="0">
  <div>
    {#each group.page.chat as { n, at, name, text, note } (n)}
      <p class={{ muted: note }}>
        {#if note}{t(`table-${note}`, { name, by: text })}{:else}<bdi class="speaker">{name}</bdi>
          <bdi>{text}</bdi>{/if}
        <small class="muted">{dayAndTime(at, group.page.now)}</small>
      </p>
    {:else}
      <p class="muted">{t('no-chat')}</p>
    {/each}
  </div>
</div>
<TextBox label={t('chat')} placeholder={t('chat.hint')} max={1000} bind:value={draft} onsend={send} />

<style>
  /* Reversed, so that it opens at the newest line and stays there. */
  [role='log'] {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    max-height: 50vh;
    overflow-y: auto;
  }
  p {
    padding-block: 0.15rem;
  }
  .speaker {
    color: var(--accent);
    font-weight: 600;
  }
  small {
    white-space: nowrap;
  }
</style>
