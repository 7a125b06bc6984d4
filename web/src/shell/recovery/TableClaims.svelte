<!-- Those who ask to be let in, at this table or in its group. -->
<script lang="ts">
  import { commandGroup } from '../group/membership';
  import { api } from '../net/api';
  import type { Connection } from '../net/connection.svelte';
  import { fetched } from '../net/fetched.svelte';
  import { complain } from '../toast.svelte';
  import type { GroupPage } from '../wire.gen';
  import ClaimCard from './ClaimCard.svelte';

  /** `news` is the latest line of the log about a member's claim, or 0. */
  let { connection, news }: { connection: Connection; news: number } = $props();

  const { room, seat } = $derived(connection.update!);
  const group = $derived(connection.me?.member ? room.group : null);
  const mayAnswer = $derived(!connection.me?.screen && (seat !== null || connection.hosting));
  let answered = 0;

  // A refusal leaves no line in the log, so the group is asked again for as long as it has a claim.
  const inGroup = fetched(async () => {
    const asked = news;
    if (!group || asked <= answered) return undefined;
    const page = await api<GroupPage>(`groups/${group}`, { token: connection.token });
    if (!page.claims.length) answered = asked;
    return page;
  }, 5000);

  const nameIn = (people: { id: number; name: string }[], who: number) =>
    people.find(({ id }) => id === who)?.name ?? '';

  async function answerInGroup(number: string, approve: boolean) {
    await commandGroup(group!, connection.token, { type: 'answer_claim', number, approve }).catch(complain);
    inGroup.reload();
  }
</script>

<div>
  {#each mayAnswer ? room.claims : [] as { who, number } (number)}
    <ClaimCard
      name={nameIn(room.people, who)}
      {number}
      onanswer={(approve) => connection.send({ type: 'answer_claim', number, approve })}
    />
  {/each}
  {#each inGroup.value?.claims ?? [] as { who, number } (number)}
    <ClaimCard
      name={nameIn(inGroup.value!.members, who)}
      {number}
      onanswer={(approve) => answerInGroup(number, approve)}
    />
  {/each}
</div>

<style>
  div {
    flex: none;
    max-height: 40vh;
    overflow-y: auto;
  }
  div > :global(*) {
    margin: 0.4rem;
  }
</style>
