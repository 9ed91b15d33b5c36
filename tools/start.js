// npm start: builds the system and serves it on the Table, with a demo world.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { parseArgs } from "node:util";
import { build } from "./build.js";
import { codeOf, command, messageOf, Refusal, ROOT, userPath } from "./command.js";
import { ensureDependencies } from "./install.js";

const USAGE = `Usage: npm start -- [options]
  --port N            Port on 127.0.0.1; 0 picks a free one (default 30000)
  --data DIR          Where the world is kept; an empty folder gets the demo world (default .table)
  --generation 13|14  The Foundry generation that the Table follows (default 14)
  --system DIR        Serve this built system instead of building Tercet
  --lag MS            Milliseconds added to each round trip (default 0)`;

/**
 * @param {string} option
 * @param {string} text
 * @param {number} max
 */
function wholeNumber(option, text, max) {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Refusal(`--${option} must be a whole number from 0 to ${max}, not "${text}".`);
}

/** @param {string[]} args */
function parse(args) {
  try {
    return parseArgs({
      args,
      options: {
        port: { type: "string", default: "30000" },
        data: { type: "string", default: path.join(ROOT, ".table") },
        generation: { type: "string", default: "14" },
        system: { type: "string" },
        lag: { type: "string", default: "0" },
        help: { type: "boolean" },
      },
    }).values;
  } catch (error) {
    throw new Refusal(`${messageOf(error)}\n${USAGE}`);
  }
}

/** @param {ReturnType<typeof parse>} values */
function checkOptions(values) {
  if (!["13", "14"].includes(values.generation)) {
    throw new Refusal(`--generation must be 13 or 14, not "${values.generation}".`);
  }
  const data = userPath(values.data);
  if (!values.data || (fs.existsSync(data) && !fs.statSync(data).isDirectory())) {
    throw new Refusal(`--data must be a folder, not "${values.data}".`);
  }
  const system = values.system === undefined ? undefined : userPath(values.system);
  if (system && !fs.existsSync(path.join(system, "system.json"))) {
    throw new Refusal(`--system must be a built system, but ${system} has no system.json.`);
  }
  return {
    port: wholeNumber("port", values.port, 65535),
    lag: wholeNumber("lag", values.lag, 60000),
    generation: /** @type {13 | 14} */ (Number(values.generation)),
    data,
    system,
  };
}

/**
 * Asked before building, since what holds the port is often a Table that is serving the last build.
 * @param {number} port
 */
async function assertFree(port) {
  const probe = net.createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "is in use" : `cannot be opened (${codeOf(error)})`;
    throw new Refusal(`Port ${port} ${cause}. Choose another: npm start -- --port N`);
  }
  await once(probe.close(), "close");
}

await command(import.meta, async (args) => {
  const values = parse(args);
  if (values.help) return console.log(USAGE);
  const options = checkOptions(values);
  await assertFree(options.port);
  ensureDependencies();
  // Imported only now, since both need the dependencies.
  const { startTable } = await import("./table/index.js");
  const { demoWorld } = await import("./demo.js");

  const system = options.system ?? (await build());
  const table = await startTable({ ...options, system, seed: options.system ? undefined : await demoWorld(system) });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void table.close());
  console.log(`The Table is at ${table.url}\nIts world is kept in ${options.data}. Press Ctrl+C to stop.`);
});
