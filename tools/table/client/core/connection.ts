import { randomID } from "../../shared/objects";
import type { Request, ServerMessage, Snapshot, WorldEvent } from "../../shared/protocol";
import { track } from "./activity";
import { boot, ui } from "./state";

interface Pending {
  text: string;
  sent: boolean;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

class Connection {
  readonly id = randomID();
  /** The number of the last event that this page has applied. */
  sequence = 0;
  #run = "";
  #socket?: WebSocket;
  #nextId = 1;
  #attempts = 0;
  readonly #pending = new Map<number, Pending>();
  readonly #held: ServerMessage[] = [];
  #handle?: (event: WorldEvent) => unknown;
  #greet?: (snapshot: Snapshot) => void;

  get isOpen(): boolean {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  get unanswered(): number {
    return this.#pending.size;
  }

  open(): Promise<Snapshot> {
    return new Promise((resolve) => {
      this.#greet = resolve;
      this.#connect();
    });
  }

  /** Events wait until the world that they change has been built. */
  listen(handle: (event: WorldEvent) => unknown): void {
    this.#handle = handle;
    for (const message of this.#held.splice(0)) this.#receive(message);
  }

  /** Resolves to what the listener made of the answering event. */
  request(request: Request): Promise<unknown> {
    const id = this.#nextId++;
    const answer = new Promise((resolve, reject) => {
      this.#pending.set(id, { text: JSON.stringify({ id, ...request }), sent: false, resolve, reject });
      this.#flush();
    });
    return track(answer);
  }

  #connect(): void {
    const query = new URLSearchParams({ user: boot.userId, connection: this.id, run: this.#run });
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/?${query}&since=${this.sequence}`));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onopen = () => {
      this.#attempts = 0;
      this.#flush();
    };
    socket.onclose = () => {
      this.#held.length = 0;
      for (const [id, { sent, reject }] of this.#pending) {
        if (sent && this.#pending.delete(id)) reject(new Error("The connection to the server was lost."));
      }
      if (!this.#attempts) ui.notifications?.warn("The connection to the server was lost. Reconnecting.");
      setTimeout(() => this.#connect(), Math.min(50 * 2 ** this.#attempts++, 5000));
    };
  }

  #flush(): void {
    if (!this.isOpen) return;
    for (const pending of this.#pending.values()) {
      if (!pending.sent) this.#socket?.send(pending.text);
      pending.sent = true;
    }
  }

  #receive(message: ServerMessage): void {
    if (message.kind === "hello") {
      if (this.#run) return location.reload();
      this.#run = message.run;
      this.sequence = message.sequence;
      return this.#greet?.(message.snapshot);
    }
    if (!this.#handle) return void this.#held.push(message);

    const pending = this.#pending.get(message.answers ?? 0);
    this.#pending.delete(message.answers ?? 0);
    if (message.kind === "refused") {
      ui.notifications.error(message.reason);
      return pending?.reject(new Error(message.reason));
    }
    let result: unknown;
    try {
      result = this.#handle(message.event);
    } finally {
      this.sequence = message.sequence;
      pending?.resolve(result);
    }
  }
}

export const connection = new Connection();
