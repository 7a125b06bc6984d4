// The words for getting back in, which a table's page downloads only when they are needed.
import { addWords } from '../../text';

addWords('recovery');

export { t } from '../../text';
