import { createContext } from 'svelte';
import { settings } from '../ui/settings.svelte';
import { api } from './net/api';
import { fetched } from './net/fetched.svelte';
import { keepKey } from './net/ownerKey';
import type { GameInfo, ServerInfo } from './wire.gen';

async function loadInfo(): Promise<ServerInfo> {
  const info = await api<ServerInfo>('server');
  if (info.owner) keepKey();
  return info;
}

/** What every screen may want to know of the server. */
export class Server {
  #info = fetched(loadInfo);
  #games = fetched(() => api<GameInfo[]>(`games?language=${settings.language}`));

  get info(): ServerInfo | undefined {
    return this.#info.value;
  }

  get games(): GameInfo[] {
    return this.#games.value ?? [];
  }

  get error(): unknown {
    return this.#games.error;
  }

  /** Its addresses change when the owner lets others in. */
  refresh(): void {
    this.#info.reload();
  }

  game(id: string): GameInfo | undefined {
    return this.games.find((game) => game.id === id);
  }

  title(id: string): string {
    return this.game(id)?.title ?? '';
  }
}

export const [useServer, provideServer] = createContext<Server>();
