// Builds the page's catalogues from `src/blacktable/text/<language>/`: a module for each part in each language.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Plugin } from 'vite';

const TEXT = join(import.meta.dirname, '../src/blacktable/text');
const INDEX = 'virtual:words';

const catalogues = (folder: string) =>
  statSync(folder).isDirectory() ? readdirSync(folder).filter((name) => name.endsWith('.ftl')) : [];

const languages = () => [
  ...new Set(['en', ...readdirSync(TEXT).filter((name) => catalogues(join(TEXT, name)).length)]),
];

const parts = () => ['page', ...catalogues(join(TEXT, 'en/page/parts')).map((name) => name.slice(0, -4))];

/** The messages of these files, without comments. English fills the language's gaps. */
function merged(language: string, files: string[]): string {
  const messages = new Map<string, string>();
  for (const path of ['en', language].flatMap((folder) => files.map((file) => join(TEXT, folder, file)))) {
    const source = existsSync(path) ? readFileSync(path, 'utf8') : '';
    for (const entry of source.replace(/^#.*$/gm, '').split(/^(?=[\w-]+ *=)/m))
      if (entry.trim()) messages.set(entry.split('=')[0].trim(), entry.trim());
  }
  return [...messages.values()].join('\n');
}

function filesOf(part: string): string[] {
  if (part !== 'page') return [`page/parts/${part}.ftl`];
  return ['refusals.ftl', ...catalogues(join(TEXT, 'en/page')).map((name) => `page/${name}`)];
}

function tooOld(language: string): string[] {
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(merged(language, ['too-old.ftl'])));
  return Object.values(bundle.getMessage('too-old')!.attributes).map((line) => bundle.formatPattern(line));
}

export const words: Plugin = {
  name: 'words',
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${INDEX}`)) return;
    const [, language, part] = id.split('/');
    if (language) return `export default ${JSON.stringify(merged(language, filesOf(part)))};`;
    const loaders = (each: string) =>
      parts().map((name) => `'${name}': () => import('${INDEX}/${each}/${name}')`);
    return `export default { ${languages().map((each) => `'${each}': { ${loaders(each)} }`)} };`;
  },
  writeBundle({ dir }) {
    const path = join(dir!, 'too-old.js');
    const lines = JSON.stringify(Object.fromEntries(languages().map((each) => [each, tooOld(each)])));
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace('LINES = {}', () => `LINES = ${lines}`),
    );
  },
};
