import { dialog, newSheet, openTab, press, submit } from "../support/play.js";
import { expect, test } from "../support/table.js";
import { fromParty, paste } from "./steps.js";

const BULLY =
  'Name,Physique,Charm,Wits,Resources,Influence,Spirit,Traits,Props\nDock bully,5,2,2,2,3,3,"Loud, Bad knee",Cudgel +1';
const HEAVY = 'Name,Core Dice,Strength,Endurance,Skills\nHired heavy,3,+1,+1,"Brawling 2, Driving 1"';

/** Gives the new Actors' sources, or the message of the refusal. */
const importing = (page, ruleSet, text) =>
  page.evaluate(
    ([ruleSet, text]) =>
      game.system.api[ruleSet].importExtras(text).then(
        (actors) => actors.map((actor) => actor.toObject()),
        ({ message }) => message,
      ),
    [ruleSet, text],
  );

const extraNames = (page) =>
  page.evaluate(() => game.actors.filter(({ type }) => type.endsWith("Extra")).map(({ name }) => name));

test("a macro imports extras, with the defaults for what is left out @v13", async ({ table }) => {
  const gm = await table.join("gm");
  expect(await importing(gm, "doubles", BULLY)).toMatchObject([
    {
      name: "Dock bully",
      type: "doublesExtra",
      prototypeToken: { actorLink: false },
      system: { scores: { physique: 5, charm: 2, wits: 2, resources: 2, influence: 3, spirit: 3 } },
      items: [{ name: "Loud", type: "doublesTrait" }, { name: "Bad knee" }, { name: "Cudgel", system: { weapon: 1 } }],
    },
  ]);
  expect(await importing(gm, "task", HEAVY)).toMatchObject([
    {
      type: "taskExtra",
      system: { coreDice: 3, stats: { strength: 1, endurance: 1 } },
      items: [
        { name: "Brawling", type: "taskSkill", system: { value: 2 } },
        { name: "Driving", system: { value: 1 } },
      ],
    },
  ]);
  expect(await importing(gm, "doubles", "props;WITS;name\nKey to room 101;4;Porter")).toMatchObject([
    {
      name: "Porter",
      system: { scores: { physique: 3, wits: 4 } },
      items: [{ name: "Key to room 101", system: { weapon: 0 } }],
    },
  ]);
  expect(await importing(gm, "task", "Name,Conditions,Weapons\nTin man,Rusty (-1); R2-D2 fan,Axe+2")).toMatchObject([
    {
      items: [
        { name: "Axe", system: { value: 2, weapon: true } },
        { name: "Rusty", system: { value: -1 } },
        { name: "R2-D2 fan" },
      ],
    },
  ]);
  expect(await importing(gm, "task", "Ada\nBo")).toMatchObject([
    { name: "Ada", system: { coreDice: 3 } },
    { name: "Bo" },
  ]);
  expect(await gm.evaluate(() => game.folders.map(({ name }) => name))).toEqual(["Extras"]);
});

test("a fault is named with its row, and nothing is created", async ({ table }) => {
  const gm = await table.join("gm");
  const faults = [
    ["Foes\n\nName,Wits\nAda,3\nBo,sharp", "Row 5, Wits: “sharp” is not a number"],
    ["Name,Wits\nAda,21", "Row 2, Wits: 21 is above the limit of 20"],
    ["Name,Wits\nAda,2.5", "Row 2, Wits: “2.5” is not a whole number"],
    ["Name,Props\nAda,Cannon +9", "Row 2, Props, Cannon: +9 is above the limit of 3"],
    ["Name,Luck\nAda,3", "Row 1: “Luck” is not a heading"],
    ["Name,Wits,wits\nAda,3,4", "Row 1: the heading “wits” is there twice"],
    ["Charm,Wits\n3,3", "Row 1: one of the headings must be “Name”"],
    ["Name,Wits\n,3", "Row 2, Name is blank"],
    ["Name,Traits\nAda,Loud, Bad knee", "Row 2: “Bad knee” is under no heading"],
    ['Name,Traits\nAda,"Loud\nBo,Shy', "Row 2: a quotation mark"],
    ["Name,Traits,Props\nAda,“Loud, Bad knee”", "Row 2: a quotation mark"],
    ["Dock bully,5,2,2", "Row 1 has several cells, but no headings"],
    ["Ada,3\nName,Wits\nBo,3", "Row 1 has several cells, but no headings"],
    ["Name,Wits\nAda,3\nBo,4\nTotal,7", "Row 4 looks like a row of sums"],
    ["Name,Wits\n", "There are no rows"],
    ["Zo\uFFFD", "Save the file as “CSV UTF-8”"],
    [`Name\n${"Rat\n".repeat(501)}`, "That is 501 rows, and the limit is 500"],
    [7, "text must be text"],
  ];
  for (const [text, message] of faults) expect(await importing(gm, "doubles", text)).toContain(message);
  expect(await importing(await table.join("player1"), "doubles", BULLY)).toBe("Only a GM can create extras.");
  expect(table.writes).toEqual([]);
});

test("the GM pastes rows, sees what they would make, and finds the extras in a folder", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await paste(gm, "Doubles", `\n${BULLY}\nRat,x`);
  await expect(form.getByRole("alert")).toContainText("Row 4, Physique");
  await form.getByLabel("Rows from a spreadsheet").fill(`At the docks\n${BULLY}\n<i>Rat</i>,1`);
  await expect(form.getByRole("region", { name: "Preview" })).toContainText("Loud · Bad knee · Cudgel (1)");
  await form.getByLabel("Folder").fill("Docks");
  await submit(gm);
  await openTab(gm, "Actors");
  await expect(gm.getByRole("group", { name: "Docks" }).locator(".entry-name")).toHaveText([
    "<i>Rat</i>",
    "Dock bully",
  ]);
});

for (const [encoding, bytes] of [
  ["UTF-8", Buffer.from("\uFEFFName;Core Dice\r\nZoë;2\r\n")],
  ["UTF-16", Buffer.from("\uFEFFName\tCore Dice\r\nZoë\t2\r\n", "utf16le")],
]) {
  test(`a file in ${encoding} is read`, async ({ table }) => {
    const gm = await table.join("gm");
    const form = await fromParty(gm, "Paste extras", "Task");
    await form.getByLabel("open a text file").setInputFiles({ name: "foes.csv", mimeType: "text/csv", buffer: bytes });
    await press(form, "Create 1 extra");
    await expect.poll(() => extraNames(gm)).toEqual(["Zoë"]);
  });
}

test("S32 an import whose answer is lost makes no extra twice", async ({ table }) => {
  const gm = await table.join("gm");
  await paste(gm, "Task", "Ada\nBo");
  table.expectError(/connection/i);
  table.dropNext({ saved: true, type: "Actor" });
  await press(dialog(gm), "Create 2 extras");
  await expect.poll(() => extraNames(gm)).toEqual(["Ada", "Bo"]);
  await table.settle();
  await submit(gm);
  expect(await extraNames(gm)).toEqual(["Ada", "Bo"]);
});

test("Doubles has a quick New extra", async ({ table }) => {
  const gm = await table.join("gm");
  const form = await fromParty(gm, "New extra", "Doubles");
  await form.getByLabel("Name").fill("Ferryman");
  await form.getByLabel("Physique", { exact: true }).fill("5");
  const sheet = await newSheet(gm, () => submit(gm));
  await expect(sheet.getByRole("button", { name: "Physique 5" })).toBeVisible();
});
