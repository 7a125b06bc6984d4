// The words for reactions, posts and the call, which a table's first screen does not need.
import { addWords } from '../../text';

addWords('social');

export { t } from '../../text';
