<!-- Everyone who asks to be let back in, at any table or group. -->
<script lang="ts">
  import { api } from '../net/api';
  import { fetched } from '../net/fetched.svelte';
  import ClaimCard from '../recovery/ClaimCard.svelte';
  import { complain } from '../toast.svelte';
  import type { OpenClaim } from '../wire.gen';
  import { t } from './text';

  const claims = fetched(() => api<OpenClaim[]>('owner/claims'), 3000);

  async function answer(code: string, number: string, approve: boolean) {
    await api('owner/claims', { body: { code, number, approve } }).catch(complain);
    claims.reload();
  }
</script>

{#each claims.value ?? [] as { code, group_name, name, number } (code + number)}
  <ClaimCard
    {name}
    {number}
    where={group_name ?? t('table-named', { code })}
    onanswer={(approve) => answer(code, number, approve)}
  />
{/each}
