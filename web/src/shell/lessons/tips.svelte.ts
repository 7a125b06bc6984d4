// Whether this device wants tips. The tips themselves are loaded only if it does.
import { recall, remember } from '../../ui/storage';

export const tips = $state({ wanted: recall('tips', true) });

export function wantTips(wanted: boolean): void {
  remember('tips', (tips.wanted = wanted));
}
