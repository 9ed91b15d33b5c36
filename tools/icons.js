// Draws each picture that the packs or the code name, from a game-icons.net icon in its game's colours.
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { listFiles, readJson, Refusal } from "./command.js";

/** @type {Record<string, { light: string, dark: string, ink: string }>} */
const COLOURS = {
  action: { light: "#a8341f", dark: "#3d0f09", ink: "#fbe9d0" },
  task: { light: "#0e8bb0", dark: "#052f40", ink: "#fff3b8" },
  doubles: { light: "#5b33a0", dark: "#1d0e38", ink: "#f0cf7e" },
};

const CREDIT = `The pictures in this folder are icons from https://game-icons.net, by Lorc, Delapouite and the other artists
named at https://game-icons.net/about.html#authors, under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/).
Tercet has coloured them and given them a background. Each keeps the name that it has there.
`;

/**
 * @param {string} root
 * @returns {string[]} Each as `<game>/<icon>`.
 */
function iconsInUse(root) {
  const packs = path.join(root, "packs");
  const inPacks = (fs.existsSync(packs) ? listFiles(packs) : [])
    .flatMap((file) => [...fs.readFileSync(path.join(packs, file), "utf8").matchAll(/assets\/icons\/([\w/-]+)\.svg/g)])
    .map(([, icon]) => String(icon));
  const list = path.join(root, "src/core/pictures.json");
  const { portraits = {}, types = {} } = fs.existsSync(list) ? readJson(list) : {};
  const faces = Object.keys(portraits).flatMap((game) =>
    portraits[game].map((/** @type {string} */ name) => `${game}/${name}`),
  );
  return [...new Set([...inPacks, ...faces, ...Object.values(types)])];
}

/**
 * The icon keeps clear of the corners, which a round token cuts off. A token needs the size in pixels.
 * @param {string} body
 * @param {(typeof COLOURS)[string]} colours
 */
const draw = (body, { light, dark, ink }) => `\
<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">
<radialGradient id="glow" cy=".35" r=".8"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>
<rect width="512" height="512" rx="56" fill="url(#glow)"/>
<g transform="translate(61 61) scale(.76)">${body.replaceAll("currentColor", ink)}</g>
</svg>
`;

/**
 * @param {string} root The project.
 * @param {string} out The built system.
 */
export function buildIcons(root, out) {
  const wanted = iconsInUse(root);
  if (!wanted.length) return;
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  for (const icon of wanted) {
    const [game = "", name = ""] = icon.split("/");
    const colours = COLOURS[game];
    if (!colours || !icons[name]) throw new Refusal(`The picture ${icon} is not <game>/<an icon of game-icons.net>.`);
    fs.mkdirSync(path.join(out, "assets/icons", game), { recursive: true });
    fs.writeFileSync(path.join(out, "assets/icons", `${icon}.svg`), draw(icons[name].body, colours));
  }
  fs.writeFileSync(path.join(out, "assets/icons/CREDITS.txt"), CREDIT);
}
