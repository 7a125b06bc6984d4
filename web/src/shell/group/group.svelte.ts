import { createContext } from 'svelte';
import { fetched, type Fetched } from '../net/fetched.svelte';
import { complain } from '../toast.svelte';
import type { GroupPage } from '../wire.gen';
import { commandGroup, readGroup, type GroupOrder } from './membership';

const REFRESH = 3000;

/** A group as one member sees it. It is asked only while in sight, since asking counts as being there. */
export class Group {
  readonly code: string;
  readonly token: string;
  readonly loaded: Fetched<GroupPage>;

  constructor(code: string, token: string) {
    this.code = code;
    this.token = token;
    this.loaded = fetched(() => (document.hidden ? undefined : readGroup(code, token)), REFRESH);
  }

  /** Its parts are drawn only once it has loaded. */
  get page(): GroupPage {
    return this.loaded.value!;
  }

  get scope(): string {
    return `groups/${this.code}`;
  }

  get organising(): boolean {
    return this.page.you === this.page.organiser;
  }

  nameOf(member: number): string {
    return this.page.members.find(({ id }) => id === member)?.name ?? '';
  }

  /** False if the server refuses, which the reader is told. */
  async send(command: GroupOrder): Promise<boolean> {
    try {
      await commandGroup(this.code, this.token, command);
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      this.loaded.reload();
    }
  }
}

export const [useGroup, provideGroup] = createContext<Group>();
