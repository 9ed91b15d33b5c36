// npm runs this when the project is installed from a git URL: the build, plus the types of `tercet/rules`.
import { build } from "./build.js";
import { command } from "./command.js";
import { emitDeclarations } from "./declarations.js";

// No check for missing dependencies: npm has just installed them.
await command(import.meta, async () => emitDeclarations(await build()));
