// The words for groups and for lists of tables, which a table's page does not have to download.
import { addWords } from '../../text';

addWords(
  import.meta.glob<string>('../../text/*/group.ftl', { eager: true, query: '?raw', import: 'default' }),
);

export { t } from '../../text';
