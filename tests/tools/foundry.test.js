import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { listFiles } from "../../tools/command.js";
import { dataFolder, installSystem } from "../../tools/foundry.js";
import { folder, MANIFEST, read, run } from "./support.js";

const TARGET = "Data/systems/tercet";
const built = () => folder({ "system.json": MANIFEST, "tercet.js": "new" });

test("the data folder is the argument, else FOUNDRY_DATA, else the platform's default", () => {
  const home = path.resolve("home");
  const at = (argument, platform, env = {}) => path.relative(home, dataFolder(argument, { env, platform, home }));
  const env = { FOUNDRY_DATA: path.join(home, "set") };
  expect(at(path.join(home, "named"), "linux", env)).toBe("named");
  expect(at(undefined, "linux", env)).toBe("set");
  expect(at(undefined, "linux")).toBe(path.normalize(".local/share/FoundryVTT"));
  expect(at(undefined, "linux", { XDG_DATA_HOME: home })).toBe("FoundryVTT");
  expect(at(undefined, "darwin")).toBe(path.normalize("Library/Application Support/FoundryVTT"));
  expect(at(undefined, "win32", { LOCALAPPDATA: path.join(home, "Local") })).toBe(path.normalize("Local/FoundryVTT"));
});

test("installs into an empty data folder", () => {
  const data = folder();
  expect(installSystem(built(), data)).toBe(path.join(data, TARGET));
  expect(listFiles(data)).toEqual([`${TARGET}/system.json`, `${TARGET}/tercet.js`]);
});

test("replaces an older Tercet whole, and touches nothing beside it", () => {
  const data = folder({
    [`${TARGET}/system.json`]: { id: "tercet", version: "0.0.1" },
    [`${TARGET}/stale.js`]: "",
    "Data/worlds/mine/world.json": {},
  });
  installSystem(built(), data);
  expect(listFiles(data)).toEqual([`${TARGET}/system.json`, `${TARGET}/tercet.js`, "Data/worlds/mine/world.json"]);
  expect(fs.readdirSync(path.join(data, "Data/systems"))).toEqual(["tercet"]);
  expect(read(data, TARGET, "system.json")).toContain(MANIFEST.version);
});

test.each([
  ["another system", { [`${TARGET}/system.json`]: { id: "other" } }, `holds the system "other"`],
  ["a folder with no manifest", { [`${TARGET}/notes.txt`]: "mine" }, "has no system.json"],
  ["an unreadable manifest", { [`${TARGET}/system.json`]: "{" }, "Cannot read"],
  ["a checkout", { [`${TARGET}/system.json`]: MANIFEST, [`${TARGET}/.git/HEAD`]: "" }, "source code"],
  ["a file", { [TARGET]: "mine" }, "not a folder"],
  ["Data itself, named in place of its parent", { "systems/other/system.json": {} }, "the parent of Data/"],
])("leaves alone %s", (_, files, cause) => {
  const data = folder(files);
  const contents = () => listFiles(data).map((file) => [file, read(data, file)]);
  const before = contents();
  expect(() => installSystem(built(), data)).toThrow(cause);
  expect(contents()).toEqual(before);
});

test("keeps a link to the build", () => {
  const [system, data] = [built(), folder({ "Data/systems/README.txt": "" })];
  fs.symlinkSync(system, path.join(data, TARGET), "junction");
  installSystem(system, data);
  expect(fs.realpathSync(path.join(data, TARGET))).toBe(system);
  expect(read(system, "tercet.js")).toBe("new");
});

test("the command says what to pass when the folder does not exist", () => {
  const missing = path.join(folder(), "typo");
  const { status, stderr } = run("foundry.js", [missing]);
  expect(status).toBe(1);
  expect(stderr).toContain(`There is no folder ${missing}`);
  expect(stderr).toContain("FOUNDRY_DATA");
  expect(fs.existsSync(missing)).toBe(false);
});
