// The words of the owner's page, which no player's page has to download.
import { addWords } from '../../text';

addWords(
  import.meta.glob<string>('../../text/*/owner.ftl', { eager: true, query: '?raw', import: 'default' }),
);

export { t } from '../../text';
