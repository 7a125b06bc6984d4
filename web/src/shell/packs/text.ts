// The words for choosing a deck, which only a lobby downloads.
import { addWords } from '../../text';

addWords('packs');

export { t } from '../../text';
