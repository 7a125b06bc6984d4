// The words of lessons, which no table in play has to download.
import { addWords } from '../../text';

addWords('lessons');

export { t } from '../../text';
