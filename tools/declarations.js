// Writes the type declarations of `tercet/rules`. This needs the compiler, so the everyday build leaves it out.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { listFiles, Refusal, ROOT, TSC } from "./command.js";

/** @param {string} system A built system, which gains a `types` folder. */
export function emitDeclarations(system) {
  const types = path.join(system, "types");
  const args = [TSC, "-p", "tsconfig.rules.json", "--outDir", types];
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: "inherit" });
  if (status !== 0) throw new Refusal("Could not write the type declarations of the rules.");

  // The sources leave extensions to the bundler, but a project that resolves modules as Node does needs them.
  for (const file of listFiles(types).map((name) => path.join(types, name))) {
    const text = fs.readFileSync(file, "utf8").replace(/(?<=(?:from |import\()")\.[^"]*(?=")/g, (specifier) => {
      const stem = specifier.replace(/\.[jt]s$|\/$/, "");
      return fs.existsSync(path.join(path.dirname(file), `${stem}.d.ts`)) ? `${stem}.js` : `${stem}/index.js`;
    });
    fs.writeFileSync(file, text);
  }
}
