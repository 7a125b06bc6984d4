// The words for groups and for lists of tables, which a table's page does not have to download.
import { addWords } from '../../text';

addWords('group');

export { t } from '../../text';
