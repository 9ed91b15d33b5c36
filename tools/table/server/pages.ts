import { escapeHTML } from "../shared/objects";
import { isGM } from "../shared/permissions";
import type { Boot, Source } from "../shared/protocol";
import type { Reply } from "./files";

const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";

export function seatOf(user: Source): string {
  return String(user.seat ?? user._id);
}

function page(title: string, head: string, body: string): Reply {
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(title)}</title>
<link rel="icon" href="/icons/svg/table.svg">
<style>@layer ${LAYERS};</style>
<link id="table-style" rel="stylesheet" href="/table/client.css">
${head}
</head>
${body}
</html>`;
  return { type: "text/html; charset=utf-8", body: html };
}

export function seatsPage({ manifest, generation }: Omit<Boot, "userId">, users: Source[]): Reply {
  const seats = users.map((user) => {
    const link = `<a href="/game?user=${encodeURIComponent(seatOf(user))}">${escapeHTML(user.name)}</a>`;
    return `<li>${link} ${isGM(user) ? "runs the game" : "plays"}</li>`;
  });
  const setup = manifest.media?.find(({ type }) => type === "setup");
  const picture = setup?.thumbnail ?? setup?.url;
  const tile = picture?.startsWith("systems/") ? `<img class="tile" src="/${escapeHTML(picture)}" alt="">` : "";
  const body = `<body class="theme-dark"><main id="seats">${tile}
<h1>${escapeHTML(manifest.title)}</h1>
<p>Take a seat. Open another in a second window to play both sides.</p>
<ul>${seats.join("")}</ul>
<p class="hint">This is the Table, a stand-in for Foundry VTT v${generation}. It is not Foundry.</p>
</main></body>`;
  return page(`${manifest.title}: take a seat`, "", body);
}

function jsonScript(id: string, data: unknown): string {
  return `<script id="${id}" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

export function gamePage(boot: Boot, templates: Record<string, string>): Reply {
  const { id, title, styles = [], scripts = [], esmodules = [] } = boot.manifest;
  const url = (file: string) => encodeURI(`/systems/${id}/${file}`);
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("${url(src)}")${layer ? ` layer(${layer})` : ""};`;
  });
  const head = [
    `<style>${imports.join("\n")}</style>`,
    jsonScript("table-boot", boot),
    jsonScript("table-templates", templates),
    `<script type="module" src="/table/client.js"></script>`,
    ...scripts.map((file) => `<script defer src="${url(file)}"></script>`),
    ...esmodules.map((file) => `<script type="module" src="${url(file)}"></script>`),
  ];
  return page(`${title} on the Table`, head.join("\n"), `<body class="vtt game system-${escapeHTML(id)}"></body>`);
}
