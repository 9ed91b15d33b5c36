export type Data = Record<string, unknown>;

/** A document as it is stored. */
export interface Source extends Data {
  _id: string;
}

export type Action = "create" | "update" | "delete";

/** One request, covering one collection. Updates are nested, with `-=` and `==` keys on both generations. */
export interface Write {
  action: Action;
  type: string;
  /** The UUID of the parent, for embedded documents. */
  parent: string | null;
  pack: string | null;
  data: Source[];
  options: Data;
}

export interface Written extends Write {
  userId: string;
}

export interface Pack {
  name: string;
  label: string;
  type: string;
  packageName: string;
  locked: boolean;
  ownership?: Record<string, string>;
  documents: Source[];
  folders?: Source[];
}

export interface PackFolder {
  name: string;
  sorting?: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  scripts?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name?: string; path: string }[];
  packs?: { name: string; label: string; type: string; ownership?: Record<string, string> }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packFolders?: PackFolder[];
  background?: string;
  media?: { type?: string; url?: string; thumbnail?: string }[];
  compatibility?: { minimum?: string | number; maximum?: string | number };
  socket?: boolean;
  initiative?: string;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

/** What the page holds before any script runs. */
export interface Boot {
  generation: number;
  version: string;
  manifest: Manifest;
  userId: string;
}

export type Request = { kind: "write"; write: Write } | { kind: "lock"; pack: string; locked: boolean };

/** Something that happened to the world. Every page gets every event, in one order. */
export type WorldEvent =
  | { kind: "written"; write: Written }
  | { kind: "locked"; pack: string; locked: boolean }
  | { kind: "presence"; active: string[] };

export interface Snapshot {
  collections: Record<string, Source[]>;
  packs: Pack[];
  active: string[];
}

export type ServerMessage =
  | { kind: "hello"; run: string; sequence: number; snapshot: Snapshot }
  | { kind: "event"; sequence: number; event: WorldEvent; answers?: number }
  | { kind: "refused"; answers: number; reason: string };

export interface ServeOptions {
  system: string;
  data: string;
  generation: number;
  port: number;
  lag: number;
  seed: Record<string, Data[]>;
  packs: Record<string, { documents: Data[]; folders: Data[] }>;
  /** The folder that holds the client's bundle. */
  built: string;
}

export interface RunningTable {
  url: string;
  /** Every accepted write, oldest first. */
  writes: Written[];
  /** The number of the latest event. */
  sequence(): number;
  /** Whether lag is holding back any message. */
  busy(): boolean;
  setLag(milliseconds: number): void;
  /** Refuses the next write, or the next to this kind of document. */
  refuseNext(type?: string): void;
  /** Cuts the connection that sends the next write, before or after that write is saved. */
  dropNext(options?: { saved?: boolean; type?: string }): void;
  /** Cuts one page's connection now. */
  drop(connection: string): void;
  /** Keeps back every request from a page, until `release` handles them in order. */
  hold(): void;
  release(): void;
  /** How many requests are being kept back. */
  held(): number;
  hasSeat(seat: string): boolean;
  /** Writes as the first GM, with no cleaning or validation. */
  write(write: Pick<Write, "action" | "type"> & { data: Data[]; parent?: string; pack?: string }): void;
  close(): Promise<void>;
}
