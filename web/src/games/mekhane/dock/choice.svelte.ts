// The card and Character that this seat has picked, and its text. It may pick, and write, long before its turn.
import { untrack } from 'svelte';
import { can, type Draft } from '../../../ui';
import type { Telling } from '../types.gen';
import { POSITIONS, type Mekhane } from '../view';

export type Verb = 'open' | 'tell' | 'kill';

/** A line that was put into a draft, and the choice that it was made for. */
interface Suggestion {
  line: string;
  /** What was put between the player's own words and the line. */
  separator?: string;
  verb: Verb;
  choice: string;
}

/** A draft is written before the prompt that would give its limit. */
export const LONGEST = { open: 2000, tell: 600, kill: 1000 };

const SENTENCE_END = /[.!?…:]["'“”‘’«»)]*$/;

export class Choice {
  #table: Mekhane;
  #card: Draft<string | null>;
  #position: Draft<number | null>;
  #suggestion: Draft<Suggestion | null>;

  /** Make it while a component starts. */
  constructor(table: Mekhane) {
    this.#table = table;
    this.#card = table.draft<string | null>('card', null);
    this.#position = table.draft<number | null>('position', null);
    this.#suggestion = table.draft<Suggestion | null>('suggestion', null);
    $effect(() => {
      if (this.#suggestion.value && !this.suggested) untrack(() => this.#dropSuggestion());
    });
    $effect(() => {
      const { verb, position } = this;
      if (!verb) return;
      const begun = this.#begunFor(verb);
      const subject = this.#ownWords(verb) ? (begun.value ?? position) : null;
      if (subject !== begun.value) begun.value = subject;
    });
  }

  /** What this seat has laid, and is now telling aloud. */
  get speaking(): Telling | undefined {
    const { story, seat: own } = this.#table.view;
    return story.findLast(({ seat, unfinished }) => unfinished && seat === own);
  }

  /** What this seat will tell next, whether or not it is being asked yet. */
  get verb(): Verb | null {
    const { seat, fate, phase, hand } = this.#table.view;
    if (seat === null || phase === 'over' || this.speaking) return null;
    if (seat === fate && phase === 'opening') return 'open';
    if (seat === fate && (phase === 'call' || phase === 'death')) return 'kill';
    return hand.length ? 'tell' : null;
  }

  get asked(): boolean {
    return !!this.verb && can(this.#table.prompt, this.verb);
  }

  get positions(): number[] {
    const { seat, fate, gaps, dead } = this.#table.view;
    if (!this.verb || this.verb === 'open') return [];
    return this.verb === 'tell' && seat === fate ? gaps : POSITIONS.filter((at) => !dead.includes(at));
  }

  /** There is one card to play, so it needs no tap. */
  get onlyCard(): boolean {
    const { hand, seat, fate } = this.#table.view;
    return hand.length === 1 && (this.asked || seat === fate);
  }

  get card(): string | null {
    const { hand } = this.#table.view;
    return hand.find((card) => this.onlyCard || card === this.#card.value) ?? null;
  }

  get position(): number | null {
    const { positions } = this;
    if (positions.length === 1) return positions[0];
    return positions.find((at) => at === this.#position.value) ?? null;
  }

  /** A tap on a Character picks it, rather than opening its story. */
  get picking(): boolean {
    return this.asked || this.verb === 'kill' || this.card !== null;
  }

  get complete(): boolean {
    if (this.verb === 'open') return true;
    return this.position !== null && (this.verb === 'kill' || this.card !== null);
  }

  /** Changes whenever the card, the Character or the kind of telling does. */
  get key(): string {
    return JSON.stringify([this.verb, this.card, this.position]);
  }

  /** The line that was suggested for this very choice. */
  get suggested(): string | undefined {
    const suggestion = this.#suggestion.value;
    return suggestion?.choice === this.key ? suggestion.line : undefined;
  }

  /** The Character for whom the typed words were begun, if another has been picked since. */
  get writtenForOther(): number | null {
    const begun = this.verb && this.#begunFor(this.verb).value;
    return begun === this.position ? null : begun;
  }

  pickCard(card: string): void {
    this.#card.value = card === this.#card.value ? null : card;
  }

  pickPosition(position: number): void {
    // A card that needed no tap stays picked if someone interjects.
    this.#card.value = this.card;
    this.#position.value = position === this.#position.value ? null : position;
  }

  /** Puts a line after the player's own words, as a new sentence, in place of the one suggested before. */
  suggest(line: string): void {
    const { verb, key: choice } = this;
    if (!verb) return;
    this.#dropSuggestion();
    const draft = this.#text(verb);
    const own = draft.value.trim().replace(/[,;]$/, '');
    const separator = own && (SENTENCE_END.test(own) ? ' ' : '… ');
    const fitted = line.slice(0, Math.max(0, LONGEST[verb] - own.length - separator.length));
    if (!fitted) return;
    draft.value = own + separator + fitted;
    this.#suggestion.value = { line: fitted, separator, verb, choice };
  }

  /** Plays the choice with what has been typed. Told `aloud`, it is only laid, and must be finished. */
  async play(aloud: boolean): Promise<boolean> {
    const { verb, card, position: character } = this;
    if (!verb) return false;
    const draft = this.#text(verb);
    const fields = { open: {}, tell: { card, character }, kill: { character } }[verb];
    const taken = await this.#table.play({
      verb: aloud ? 'speak' : verb,
      ...fields,
      text: draft.value.trim(),
    });
    const drafts = [this.#card, this.#position, this.#suggestion, this.#begunFor(verb), draft];
    if (taken) for (const used of drafts) used.clear();
    return taken;
  }

  #text(verb: Verb): Draft<string> {
    return this.#table.draft(`text-${verb}`, '');
  }

  #begunFor(verb: Verb): Draft<number | null> {
    return this.#table.draft<number | null>(`begun-${verb}`, null);
  }

  /** The text without its suggested line. A line that the player has reworded is theirs, and stays. */
  #ownWords(verb: Verb): string {
    const text = this.#text(verb).value;
    const suggestion = this.#suggestion.value;
    if (suggestion?.verb !== verb) return text.trim();
    const { line, separator = ' ' } = suggestion;
    return text
      .replace(separator + line, '')
      .replace(line, '')
      .trim();
  }

  #dropSuggestion(): void {
    const old = this.#suggestion.value;
    if (!old) return;
    this.#text(old.verb).value = this.#ownWords(old.verb);
    this.#suggestion.clear();
  }
}
