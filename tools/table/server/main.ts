import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { WebSocketServer } from "ws";
import { getProperty, notImplemented } from "../shared/objects";
import type { Manifest, RunningTable, ServeOptions, Source } from "../shared/protocol";
import { fileIn, placeholderIcon, templatesIn, type Reply } from "./files";
import { Hub } from "./hub";
import { gamePage, seatOf, seatsPage } from "./pages";
import { Store } from "./store";
import { World } from "./world";

const VERSIONS: Record<number, string> = { 13: "13.351", 14: "14.367" };

function readManifest(system: string, generation: number): Manifest {
  const manifest: Manifest = JSON.parse(fs.readFileSync(path.join(system, "system.json"), "utf8"));
  for (const key of ["id", "title", "version"]) if (!manifest[key]) throw new Error(`system.json has no "${key}".`);
  const { minimum = generation, maximum = generation } = manifest.compatibility ?? {};
  if (parseInt(String(minimum)) > generation || parseInt(String(maximum)) < generation) {
    throw new Error(`${manifest.title} is not compatible with generation ${generation}, by its manifest.`);
  }
  if (fs.existsSync(path.join(system, "template.json"))) notImplemented("A system's template.json");
  checkPictures(system, manifest);
  return manifest;
}

function checkPictures(system: string, { id, background, media = [] }: Manifest): void {
  const prefix = `systems/${id}/`;
  const tiles = media.filter(({ type }) => type === "setup").flatMap(({ url, thumbnail }) => [url, thumbnail]);
  for (const picture of [background, ...tiles]) {
    if (!picture || /^https?:/.test(picture)) continue;
    if (picture.startsWith(prefix) && fileIn(system, picture.slice(prefix.length))) continue;
    throw new Error(`The manifest names a picture that is not under ${prefix}: ${picture}`);
  }
}

function checkCoreVersions({ packs, generation }: ServeOptions): void {
  const running = VERSIONS[generation];
  for (const [name, { documents }] of Object.entries(packs)) {
    for (const source of documents) {
      const version = String(getProperty(source, "_stats.coreVersion") ?? running);
      if (version.localeCompare(running, "en", { numeric: true }) <= 0) continue;
      throw new Error(`"${source.name}" in the pack ${name} is from core ${version}, which is newer than ${running}.`);
    }
  }
}

function openWorld({ system, data, generation, seed, packs }: ServeOptions): World {
  const manifest = readManifest(system, generation);
  const store = new Store(data, seed);
  const shipped = (manifest.packs ?? []).map((pack) => {
    const { documents, folders } = packs[pack.name];
    return {
      ...pack,
      packageName: manifest.id,
      locked: true,
      documents: documents as Source[],
      folders: folders as Source[],
    };
  });
  return new World(store, [...shipped, ...store.packs], { generation, version: VERSIONS[generation], manifest });
}

/** The browser asks each time, and keeps its copy, with the code that it compiled from it, if nothing has changed. */
function send({ type, body }: Reply, request: http.IncomingMessage, response: http.ServerResponse): void {
  const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
  const headers = { "content-type": type, "cache-control": "no-cache", etag };
  if (request.headers["if-none-match"] === etag) response.writeHead(304, headers).end();
  else response.writeHead(200, headers).end(body);
}

export async function serve(options: ServeOptions): Promise<RunningTable> {
  checkCoreVersions(options);
  const world = openWorld(options);
  const hub = new Hub(world, options.lag);
  const userAt = (seat: string | null) => world.users.find((user) => seatOf(user) === seat || user._id === seat);

  function route({ pathname, searchParams }: URL): Reply | undefined {
    const user = userAt(searchParams.get("user"));
    if (pathname === "/game" && user)
      return gamePage({ ...world.release, userId: user._id }, templatesIn(options.system));
    if (pathname === "/" || pathname === "/game") return seatsPage(world.release, world.users);
    const [, first, ...rest] = decodeURIComponent(pathname).split("/");
    if (first === "icons") return placeholderIcon(pathname);
    if (first === "table" && rest[0]?.startsWith("client.")) return fileIn(options.built, rest.join("/"));
    if (first === "systems" && rest.shift() === world.release.manifest.id)
      return fileIn(options.system, rest.join("/"));
    return undefined;
  }

  // The Host header is checked too, since another site can point its own name at 127.0.0.1.
  const isLocal = ({ headers }: http.IncomingMessage) => /^(127\.0\.0\.1|localhost):\d+$/.test(headers.host ?? "");
  const urlOf = ({ url = "/" }: http.IncomingMessage) => new URL(`http://127.0.0.1${url.startsWith("/") ? url : "/"}`);

  const server = http.createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end("Forbidden");
    try {
      const reply = route(urlOf(request));
      if (reply) send(reply, request, response);
      else response.writeHead(404).end("Not found");
    } catch {
      response.writeHead(400).end("Bad request");
    }
  });

  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const { searchParams } = urlOf(request);
    const user = userAt(searchParams.get("user"));
    if (user && isLocal(request) && request.headers.origin === `http://${request.headers.host}`) {
      sockets.handleUpgrade(request, socket, head, (opened) => hub.join(opened, user, searchParams));
    } else {
      socket.on("error", () => socket.destroy());
      socket.end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
    }
  });
  await once(server.listen(options.port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    writes: hub.writes,
    sequence: () => hub.events.length,
    busy: () => hub.busy,
    setLag: (milliseconds) => void (hub.lag = milliseconds),
    refuseNext: (type) => void hub.faults.push({ kind: "refuse", type }),
    dropNext: ({ saved, type } = {}) => void hub.faults.push({ kind: saved ? "dropSaved" : "dropUnsaved", type }),
    drop: (connection) => hub.drop(connection),
    hold: () => hub.hold(),
    release: () => hub.release(),
    held: () => hub.held,
    hasSeat: (seat) => Boolean(userAt(seat)),
    write({ action, type, data, parent = null, pack = null }) {
      const write = { action, type, parent, pack, data: structuredClone(data) as Source[], options: {} };
      hub.publish({ kind: "written", write: world.write(world.users[0], write, { raw: true }) });
    },
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      hub.close();
      server.closeAllConnections();
      world.store.save();
      await closed;
    },
  };
}
