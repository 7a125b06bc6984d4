// The words of the owner's page, which no player's page has to download.
import { addWords } from '../../text';
import de from '../../text/de/owner.ftl?raw';
import en from '../../text/en/owner.ftl?raw';

addWords({ en, de });

export { t } from '../../text';
