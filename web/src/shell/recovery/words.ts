// The words for getting back in, which a table's page downloads only when they are needed.
import { addWords } from '../../text';
import de from '../../text/de/recovery.ftl?raw';
import en from '../../text/en/recovery.ftl?raw';

addWords({ en, de });

export { t } from '../../text';
