import { Refusal } from '../net/api';
import type { Upload } from '../wire.gen';
import { t } from './text';

/** The server's limit, checked here too so that nobody waits for an upload that must fail. */
const MOST_MEGABYTES = 32;

export async function uploads(files: File[]): Promise<Upload[]> {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > MOST_MEGABYTES * 1e6)
    throw new Refusal({ code: 'too_large', message: t('pack-limit', { megabytes: MOST_MEGABYTES }) });
  return Promise.all(files.map(async (file) => ({ name: file.name, data: await base64(file) })));
}

function base64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(';base64,')[1] ?? '');
    reader.onerror = () => reject(new Refusal({ code: 'bad_file', message: t('pack-unreadable') }));
    reader.readAsDataURL(file);
  });
}

/** Spreadsheets put a picture of the cells on the clipboard too, so text comes first. */
export function pasted(clipboard: DataTransfer | null): File[] {
  const text = clipboard?.getData('text/plain') ?? '';
  const files = [...(clipboard?.files ?? [])];
  return files.some(({ type }) => !type.startsWith('image/')) || !text.trim() ? files : [typed(text)];
}

export function typed(text: string): File {
  return new File([text], `${t('pack-pasted')}.txt`);
}

/** Opens at once, since a browser allows a new window only during the tap. */
export async function showToPrint(page: Promise<Response>): Promise<boolean> {
  const tab = window.open() as (Window & typeof globalThis) | null;
  if (!tab) return false;
  try {
    const [before, rules, after] = (await (await page).text()).split(/<\/?style>/);
    const sheets = new DOMParser().parseFromString(before + after, 'text/html');
    // The page's content policy holds in the new window, and lets styles in only this way.
    const style = new tab.CSSStyleSheet();
    style.replaceSync(rules);
    tab.document.adoptedStyleSheets = [style];
    tab.document.title = sheets.title;
    tab.document.body.replaceChildren(...sheets.body.children);
    await Promise.allSettled([...tab.document.images].map((image) => image.decode()));
    tab.print();
    return true;
  } catch (error) {
    tab.close();
    throw error;
  }
}
