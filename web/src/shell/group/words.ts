// The words for groups and for lists of tables, which a table's page does not have to download.
import { addWords } from '../../text';
import de from '../../text/de/group.ftl?raw';
import en from '../../text/en/group.ftl?raw';

addWords({ en, de });

export { t } from '../../text';
