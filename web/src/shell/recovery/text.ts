// The words for getting back in, which a table's page downloads only when they are needed.
import { addWords } from '../../text';

addWords(
  import.meta.glob<string>('../../text/*/recovery.ftl', { eager: true, query: '?raw', import: 'default' }),
);

export { t } from '../../text';
