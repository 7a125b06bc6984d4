// The words for the voice and the music, which a table without them does not need.
import { addWords } from '../../text';

addWords('audio');

export { t } from '../../text';
