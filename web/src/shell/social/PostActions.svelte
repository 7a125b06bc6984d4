<!-- A button for each kind of post that the reader may make now. -->
<script lang="ts">
  import { Button, useTable } from '../../ui';
  import PostForm from './PostForm.svelte';
  import { postable } from './wording';

  const table = useTable();
  let writing = $state<string>();

  async function begin(kind: string) {
    const [only, ...others] = table.posting[kind];
    if (others.length || Object.keys(only.fields).length) writing = kind;
    else await table.post(kind, { verb: only.verb });
  }
</script>

{#each postable(table.posting, table.say) as kind (kind)}
  <Button size="small" data-post={kind} onclick={() => begin(kind)}>
    {table.say(`post-${kind}.action`)}
  </Button>
{/each}
{#if writing}<PostForm kind={writing} onclose={() => (writing = undefined)} />{/if}
