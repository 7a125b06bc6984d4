// A WebSocket that finds out when it is dead, and comes back.
import { Deltas } from './deltas';

interface Listener {
  opened(): void;
  heard(message: unknown): void;
  lost(): void;
}

const PING_EVERY = 20_000;
const PATIENCE = 8_000;
/** A phone that wakes often holds a socket that looks open and is not. */
const PATIENCE_ON_WAKING = 1_000;
const WAKING = ['visibilitychange', 'online', 'pageshow'];

export class Socket {
  #url: string;
  #listener: Listener;
  #socket?: WebSocket;
  #timer?: ReturnType<typeof setTimeout>;
  #failures = 0;

  constructor(url: string, listener: Listener) {
    this.#url = url.replace(/^http/, 'ws');
    this.#listener = listener;
    for (const event of WAKING) addEventListener(event, this.#wake);
    this.reopen();
  }

  send(message: unknown): boolean {
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open) this.#socket?.send(JSON.stringify(message));
    return open;
  }

  /** Gives the line up for dead unless something arrives soon. */
  expectAnswer(patience = PATIENCE): void {
    this.#after(patience, () => this.startOver());
  }

  /** For when something has been missed: a new socket begins with the whole table. */
  startOver(): void {
    this.#listener.lost();
    this.reopen();
  }

  reopen(): void {
    this.#drop();
    const socket = (this.#socket = new WebSocket(this.#url));
    const deltas = new Deltas();
    socket.binaryType = 'arraybuffer';
    this.expectAnswer(2 * PATIENCE);
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => {
      let message: unknown;
      try {
        message = typeof data === 'string' ? JSON.parse(data) : deltas.read(new Uint8Array(data));
      } catch {
        return this.#tryAgainSoon();
      }
      this.#failures = 0;
      this.#after(PING_EVERY, () => this.#ping(PATIENCE));
      this.#listener.heard(message);
    };
    socket.onclose = () => this.#tryAgainSoon();
  }

  close(): void {
    for (const event of WAKING) removeEventListener(event, this.#wake);
    clearTimeout(this.#timer);
    this.#drop();
  }

  #wake = () => {
    if (document.hidden) return;
    if (this.#socket?.readyState === WebSocket.CONNECTING && !this.#failures) return;
    if (!this.#ping(PATIENCE_ON_WAKING)) this.reopen();
  };

  #tryAgainSoon(): void {
    this.#drop();
    this.#listener.lost();
    const delay = Math.min(3000, 200 * 1.6 ** this.#failures++);
    this.#after(delay * (0.7 + Math.random() * 0.6), () => this.reopen());
  }

  #ping(patience: number): boolean {
    this.expectAnswer(patience);
    return this.send({ type: 'ping' });
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #drop(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
