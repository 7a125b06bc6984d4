// What the page knows of a game: its look and board if it has them, and its words from the server.
import type { Component } from 'svelte';
import { loadWords, withWords } from '../text';
import { speaker, type Say } from '../text/speaker';
import type { Look, Table } from '../ui/table';
import { api, request } from './net/api';
import type { Reference } from './wire.gen';

type Part = Component<{ table: Table }>;
type Stage = Component<{ table: Table; ended: boolean }>;

const looks = import.meta.glob<Look>('../games/*/look.ts', { eager: true, import: 'default' });
const parts = import.meta.glob<Part>('../games/*/{Board,Ending}.svelte', { import: 'default' });

/** For a game with no board of its own, or whose board has broken. */
export const plainBoard = () => import('./play/plain/PlainBoard.svelte');

const PLAIN: Look = { accent: '#e0b25b', felt: '#22302a' };

/** All that a table needs of its game. */
export interface LoadedGame extends Reference {
  game: string;
  content: string;
  language: string;
  sources: string[];
  Board?: Part;
  Ending?: Part;
  /** On the shared screen, in place of the other two. */
  Stage?: Stage;
}

function file(game: string, name: string): string {
  return `../games/${game.replaceAll('-', '_')}/${name}`;
}

export function lookOf(game: string): Look {
  return looks[file(game, 'look.ts')] ?? PLAIN;
}

const texts = new Map<string, Promise<string>>();

export function gameText(game: string, language: string, name: string): Promise<string> {
  const path = `games/${game}/text/${language}/${name}`;
  if (!texts.has(path)) {
    const text = request(path).then((response) => response.text());
    text.catch(() => texts.delete(path));
    texts.set(path, text);
  }
  return texts.get(path)!;
}

async function catalogues(game: string, language: string): Promise<string[]> {
  const orNothing = (error: { code: string }) => (error.code === 'not_found' ? '' : Promise.reject(error));
  return [await gameText(game, language, 'messages.ftl').catch(orNothing)];
}

export async function wordsOf(game: string, language: string): Promise<Say> {
  return speaker({ language, sources: await catalogues(game, language) });
}

export async function loadGame(
  game: string,
  content: string,
  language: string,
  television = false,
): Promise<LoadedGame> {
  const [sources, reference] = await Promise.all([
    catalogues(game, language),
    api<Reference>(`games/${game}/${content}/reference?language=${language}`),
    // So that a table changes its language all at once.
    loadWords(),
  ]);
  // Only once the server has answered: a browser never tries a failed import again.
  const Stage = television ? await (await import('./television/stages')).loadStage(game) : undefined;
  const [Board, Ending] = await Promise.all(
    ['Board', 'Ending'].map((name) => (Stage ? undefined : parts[file(game, `${name}.svelte`)]?.())),
  );
  const Plain = Board || Stage ? undefined : (await withWords(plainBoard())).default;
  return { game, content, language, sources, ...reference, Board: Board ?? Plain, Ending, Stage };
}
