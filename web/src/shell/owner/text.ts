// The words of the owner's page, which no player's page has to download.
import { addWords } from '../../text';

addWords('owner');

export { t } from '../../text';
