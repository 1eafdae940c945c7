/** A table's WebSocket, kept alive through screen locks, bad connections and server restarts. */

import { tablePath } from "./http.ts";
import { checkRelease } from "./release.ts";
import type { Refused, Update, Wire } from "./wire.ts";

export type Command = Wire["sent"];

export interface LineEvents {
  /** `isFirst` marks the present state after connecting: whatever came between was missed. */
  onUpdate(update: Update, isFirst: boolean): void;
  onRefused(refusal: Refused): void;
  onLost(): void;
  /** The server will not have this socket, so trying again is useless. */
  onEnded(refusal: Refused | null): void;
}

const REPLACED = 4001;
const LASTING = ["no-table", "too-many-watchers", "too-many-codes", "private-table"];
const QUIET_MS = 15_000;
const ANSWER_MS = 5_000;
const CONNECT_MS = 10_000;
const WAKING = ["visibilitychange", "pageshow", "online", "offline"];

export class Line {
  #socket: WebSocket | null = null;
  #isUp = false;
  #failures = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isAwaitingAnswer = false;

  constructor(private code: string, private events: LineEvents, private remembers: boolean) {
    for (const name of WAKING) addEventListener(name, this.#wake);
    this.#connect();
  }

  /** Whether it went out. The server answers every command that matters, so silence means a dead socket. */
  send(command: Command): boolean {
    if (!this.#isUp) return false;
    this.#socket?.send(JSON.stringify(command));
    if (["act", "take-back", "ping"].includes(command.type)) this.#expectAnswer(ANSWER_MS);
    else if (!this.#isAwaitingAnswer) this.#after(1000, this.#ping);
    return true;
  }

  /** The memory aids are sent only to a socket that asked for them as it opened. */
  remember(isOn: boolean): void {
    if (isOn === this.remembers) return;
    this.remembers = isOn;
    if (this.#socket) this.#connect();
  }

  close(): void {
    for (const name of WAKING) removeEventListener(name, this.#wake);
    this.#drop();
  }

  #connect = (): void => {
    this.#drop();
    const socket = this.#socket = new WebSocket(
      `${location.origin.replace("http", "ws")}${tablePath(this.code)}/socket${this.remembers ? "?memory" : ""}`,
    );
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => code === REPLACED ? this.#end(null) : this.#retry();
    this.#expectAnswer(CONNECT_MS);
  };

  #receive(message: Wire["received"]): void {
    this.#isAwaitingAnswer = false;
    this.#after(QUIET_MS, this.#ping);
    if (message.type === "update") {
      const isFirst = !this.#isUp;
      // The server that has come back may be a newer one.
      if (this.#failures) checkRelease();
      this.#isUp = true;
      this.#failures = 0;
      this.events.onUpdate(message, isFirst);
    } else if (message.type === "refused") {
      if (!this.#isUp && LASTING.includes(message.code)) this.#end(message);
      else this.events.onRefused(message);
    }
  }

  // iOS kills a background socket with no close event, so coming back to the page tests it.
  #wake = ({ type }: Event): void => {
    if (type === "offline") {
      // A server on this same computer needs no network, so this is a reason to test, not to hang up.
      this.#ping();
    } else if (!document.hidden) {
      if (this.#isUp) this.#ping();
      else if (!this.#socket) this.#connect();
    }
  };

  #ping = (): void => void this.send({ type: "ping" });

  #retry = (): void => {
    this.#drop();
    this.events.onLost();
    // Spread out, so that a restarted server is not met by everyone at once.
    this.#after(Math.min(4000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2), this.#connect);
  };

  #end(refusal: Refused | null): void {
    this.close();
    this.events.onEnded(refusal);
  }

  /** Let go of the socket for good, so that an old one can never speak beside a new one. */
  #drop(): void {
    clearTimeout(this.#timer);
    this.#isUp = this.#isAwaitingAnswer = false;
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  #expectAnswer(ms: number): void {
    if (!this.#isAwaitingAnswer) this.#after(ms, this.#retry);
    this.#isAwaitingAnswer = true;
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
