<!-- A new device asks to be let in as someone. The number is how the reader tells it from a stranger's. -->
<script lang="ts">
  import { Button } from '../../ui';
  import { t } from './text';

  interface Props {
    name: string;
    number: string;
    where?: string;
    onanswer: (approve: boolean) => Promise<unknown>;
  }

  let { name, number, where, onanswer }: Props = $props();

  const question = $derived({
    title: t('let-in.title', { name, number }),
    text: t('let-in.text', { name }),
    action: t('let-in.action'),
  });
</script>

<div class="claim paper" data-claim>
  <p class="number figure">{number}</p>
  <p class="what" role="status">
    {t('claim-asks', { name })}
    {#if where}<small class="muted"><bdi>{where}</bdi></small>{/if}
  </p>
  <div class="row">
    <Button size="small" onclick={() => onanswer(false)}>{t('refuse')}</Button>
    <Button size="small" kind="primary" confirm={question} onclick={() => onanswer(true)}>
      {t('let-in')}
    </Button>
  </div>
</div>

<style>
  .claim {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 0.3rem 0.8rem;
    padding: 0.5rem 0.75rem;
  }
  .number {
    color: var(--blood);
    font-size: 2.2rem;
    letter-spacing: 0.06em;
    line-height: 1;
  }
  .what {
    flex: 1 1 10rem;
    line-height: 1.2;
  }
  small {
    display: block;
  }
</style>
