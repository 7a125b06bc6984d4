import { t } from '../../text';
import type { Question } from '../../ui';

/** Before something is lost. The message is the title, and has the attributes `.text` and `.action`. */
export function question(key: string, args?: Record<string, unknown>): Question {
  return {
    title: t(key, args),
    text: t(`${key}.text`, args),
    action: t(`${key}.action`, args),
    danger: true,
  };
}
