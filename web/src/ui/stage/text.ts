// The words of the shared screen, which no player's page has to download.
import { addWords } from '../../text';

addWords('television');

export { t } from '../../text';
