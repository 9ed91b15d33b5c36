import type { WebSocket } from "ws";
import { randomID } from "../shared/objects";
import type { Request, ServerMessage, Source, WorldEvent, Written } from "../shared/protocol";
import type { World } from "./world";

interface Connection {
  id: string;
  user: Source;
  socket: WebSocket;
}

interface Fault {
  kind: "refuse" | "dropUnsaved" | "dropSaved";
  type?: string;
}

/** Carries requests from pages to the world, and events back, with whatever lag and faults are asked for. */
export class Hub {
  readonly writes: Written[] = [];
  readonly events: WorldEvent[] = [];
  readonly faults: Fault[] = [];
  readonly #run = randomID();
  readonly #connections = new Set<Connection>();
  readonly #delayed: { due: number; deliver: () => void }[] = [];
  #held?: (() => void)[];
  #timer?: NodeJS.Timeout;

  constructor(
    readonly world: World,
    public lag: number,
  ) {}

  get busy(): boolean {
    return this.#delayed.length > 0;
  }

  /** A page that comes back to the same run is sent what it missed; any other gets the whole world. */
  join(socket: WebSocket, user: Source, query: URLSearchParams): void {
    const connection = { id: query.get("connection") ?? "", user, socket };
    if (query.get("run") === this.#run) {
      const since = Number(query.get("since"));
      this.events
        .slice(since)
        .forEach((event, i) => this.#send(connection, { kind: "event", sequence: since + i + 1, event }));
    } else {
      const { store, packs } = this.world;
      const snapshot = { collections: store.collections, packs, active: [...this.#active(), user._id] };
      socket.send(JSON.stringify({ kind: "hello", run: this.#run, sequence: this.events.length, snapshot }));
    }
    this.#connections.add(connection);
    socket.on("message", (text) => this.#delay(() => this.#receive(connection, String(text))));
    socket.on("error", () => this.#cut(connection));
    socket.on("close", () => this.#cut(connection));
    this.publish({ kind: "presence", active: this.#active() });
  }

  publish(event: WorldEvent, asker?: Connection, answers?: number): void {
    const sequence = this.events.push(event);
    if (event.kind === "written") this.writes.push(event.write);
    for (const connection of this.#connections) {
      this.#send(connection, { kind: "event", sequence, event, answers: connection === asker ? answers : undefined });
    }
  }

  get held(): number {
    return this.#held?.length ?? 0;
  }

  hold(): void {
    this.#held ??= [];
  }

  release(): void {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const receive of held) receive();
  }

  drop(id: string): void {
    for (const connection of this.#connections) if (connection.id === id) this.#cut(connection);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#delayed.length = 0;
    const open = [...this.#connections];
    this.#connections.clear();
    for (const { socket } of open) socket.terminate();
  }

  #active(): string[] {
    return [...this.#connections].map(({ user }) => user._id);
  }

  #cut(connection: Connection): void {
    if (!this.#connections.delete(connection)) return;
    connection.socket.terminate();
    this.publish({ kind: "presence", active: this.#active() });
  }

  #receive(connection: Connection, text: string): void {
    if (!this.#connections.has(connection)) return;
    if (this.#held) return void this.#held.push(() => this.#receive(connection, text));
    let answers = 0;
    try {
      const request: Request & { id: number } = JSON.parse(text);
      answers = request.id;
      if (request.kind === "lock") {
        this.world.lock(connection.user, request.pack, request.locked);
        return this.publish({ kind: "locked", pack: request.pack, locked: request.locked }, connection, answers);
      }
      const planned = this.faults.findIndex(({ type }) => !type || type === request.write.type);
      const fault = planned < 0 ? undefined : this.faults.splice(planned, 1)[0].kind;
      if (fault === "refuse") throw new Error("The server refused this write.");
      if (fault) this.#cut(connection);
      if (fault === "dropUnsaved") return;
      this.publish({ kind: "written", write: this.world.write(connection.user, request.write) }, connection, answers);
    } catch (error) {
      this.#send(connection, { kind: "refused", answers, reason: (error as Error).message });
    }
  }

  #send({ socket }: Connection, message: ServerMessage): void {
    const text = JSON.stringify(message);
    this.#delay(() => socket.readyState === socket.OPEN && socket.send(text));
  }

  /** Half of the lag falls on each leg. One queue keeps the order even when the lag changes. */
  #delay(deliver: () => void): void {
    if (!this.lag && !this.busy) return deliver();
    this.#delayed.push({ due: Date.now() + this.lag / 2, deliver });
    if (!this.#timer) this.#wait();
  }

  #wait(): void {
    const next = () => {
      this.#delayed.shift()?.deliver();
      this.#timer = undefined;
      if (this.busy) this.#wait();
    };
    this.#timer = setTimeout(next, Math.max(0, this.#delayed[0].due - Date.now()));
  }
}
