import { can } from '../../../ui';
import type { Mekhane } from '../view';
import type { Choice } from './choice.svelte';

/** The next step, or the aim of the game. After the first chapter, only what the player can't know already. */
export function hintFor({ view, prompt, say, reference }: Mekhane, choice: Choice): string {
  const { seat, fate, interjector, chapter, story } = view;
  if (seat === null) return '';
  if (interjector !== null && interjector !== seat) return say('ui-interrupted', { seat: interjector });
  if (can(prompt, 'pass')) return chapter === 1 && !choice.complete ? say('ui-call') : '';
  if (choice.verb === 'open') return say('ui-aim.fate');
  if (choice.complete || !choice.verb) return '';
  if (choice.verb === 'kill') return choice.asked ? say('ui-pick-victim') : '';
  if (choice.card) return say('ui-pick-character', { card: reference.tales[choice.card].name });
  if (chapter > 1 || choice.position) return '';
  const beginner = seat !== fate && !story.some((telling) => telling.seat === seat);
  return [beginner && say('ui-aim.god'), choice.asked && say('ui-pick-card')].filter(Boolean).join(' ');
}
