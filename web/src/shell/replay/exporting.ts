import { request } from '../net/api';
import { downloadReply } from '../net/download';
import { complain } from '../toast.svelte';

/** A plain link could not carry the token that a locked table asks for. */
export async function exportTable(table: string, token?: string): Promise<void> {
  try {
    await downloadReply(await request(`tables/${table}/export`, { token }));
  } catch (error) {
    complain(error);
  }
}
