// The words of the generic board, which a game with its own does not have to download.
import { addWords } from '../../../text';

addWords('plain');

export { t } from '../../../text';
