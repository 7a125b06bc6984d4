// Which lines of the log are read aloud, and in what order.
import type { GameAudio } from '../../ui/music/score';
import { hush, speak } from '../../ui/speech/speech.svelte';
import type { Table } from '../../ui/table';
import { lineText, marked } from '../play/log/wording';
import type { Line } from '../wire.gen';

/** Play goes on meanwhile, so a voice with more lines than this still to read leaves some out. */
const BACKLOG = 4;

export class Narrator {
  #waiting: Line[] = [];
  #reading = false;

  constructor(
    readonly table: Table,
    readonly audio: GameAudio,
  ) {}

  /** Never a private line, even on a lone player's device: a voice carries. */
  hear(lines: Line[]): void {
    const { read, alwaysRead } = this.audio;
    const waiting = this.#waiting;
    waiting.push(...lines.filter((line) => !line.private && [...read, ...alwaysRead].includes(line.key)));
    while (waiting.length > BACKLOG) {
      const minor = waiting.findIndex(({ key }) => !alwaysRead.includes(key));
      if (minor < 0 && waiting.length <= 2 * BACKLOG) break;
      waiting.splice(Math.max(0, minor), 1);
    }
    if (!this.#reading) void this.#read();
  }

  stop(): void {
    this.#waiting.length = 0;
    if (this.#reading) hush();
  }

  async #read(): Promise<void> {
    this.#reading = true;
    try {
      for (let line; (line = this.#waiting.shift());)
        for (const [text, language] of marked(lineText(line, this.table.say), line, this.table))
          if (/[\p{L}\d]/u.test(text) && !(await speak(text, { language }))) break;
    } finally {
      this.#reading = false;
    }
  }
}
