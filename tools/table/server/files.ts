import fs from "node:fs";
import path from "node:path";

export interface Reply {
  type: string;
  body: string | Buffer;
}

const TYPES: Record<string, string | undefined> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Reads a file, unless its path, or a link on it, leaves the folder. */
export function fileIn(folder: string, name: string): Reply | undefined {
  try {
    const root = fs.realpathSync(folder);
    const file = fs.realpathSync(path.join(root, name));
    if (!file.startsWith(root + path.sep)) return undefined;
    return { type: TYPES[path.extname(file)] ?? "application/octet-stream", body: fs.readFileSync(file) };
  } catch {
    return undefined;
  }
}

/** Every template in a folder, by its path there. */
export function templatesIn(folder: string): Record<string, string> {
  const templates: Record<string, string> = {};
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = /\.(hbs|html|handlebars)$/.test(name) && fileIn(folder, name);
    if (file) templates[name.replaceAll(path.sep, "/")] = String(file.body);
  }
  return templates;
}

/** Foundry's own pictures are not ours to ship, so one of two plain shapes stands in for each. */
export function placeholderIcon(name: string): Reply {
  const shape = name.includes("mystery-man")
    ? '<circle cx="32" cy="24" r="11"/><path d="M10 64a22 24 0 0 1 44 0z"/>'
    : '<path d="M32 12l18 10v20L32 52 14 42V22z"/>';
  const body = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64"><path fill="#4a4756" d="M0 0h64v64H0z"/><g fill="#c9c5d6">${shape}</g></svg>`;
  return { type: "image/svg+xml", body };
}
