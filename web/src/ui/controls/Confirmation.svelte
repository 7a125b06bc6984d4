<!-- Shows the question that `ask` has put. The shell mounts it once. -->
<script lang="ts">
  import { t } from '../../text';
  import Button from './Button.svelte';
  import { openQuestion } from './confirming.svelte';
  import Sheet from './Sheet.svelte';
</script>

{#each [openQuestion()].filter((open) => open !== undefined) as { question, answer } (question)}
  <Sheet title={question.title} onclose={() => answer(false)}>
    <p>{question.text}</p>
    {#snippet footer()}
      <Button onclick={() => answer(false)}>{t('cancel')}</Button>
      <Button kind={question.danger ? 'danger' : 'primary'} data-confirm onclick={() => answer(true)}>
        {question.action ?? question.title}
      </Button>
    {/snippet}
  </Sheet>
{/each}
