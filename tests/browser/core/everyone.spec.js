// Every state in every gallery, for every kind of user.
import { createRequire } from "node:module";
import { attempt, outcome, roll, WREN } from "../action/steps.js";
import { GAMES, newestId } from "../scenarios/games.js";
import { GALLERIES, playGallery } from "../support/galleries.js";
import { button, card, dialog, openSheet, press, submit } from "../support/play.js";
import { expect, tableOf, test } from "../support/table.js";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const SMALL_SCREEN = { viewport: { width: 1024, height: 700 } };
const MOST_KEY_PRESSES = 500;

/** In the page: what axe finds under `root`, with its folds open, in both themes and without the host's styles. */
async function violations(root) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const themed = [document.body, ...document.querySelectorAll(".themed")].map((element) => [
    element,
    element.className,
  ]);
  const folded = [...root.querySelectorAll("details:not([open])")];
  const host = document.querySelector("link#table-style");
  const found = [];
  for (const fold of folded) fold.open = true;
  // On a picture, axe would call every contrast unknown and pass it.
  const plain = Object.assign(document.createElement("style"), {
    textContent:
      ".tercet, .tercet * { --texture: none !important } .tercet.form, .outcome, .draft { background-image: none !important }",
  });
  document.head.append(plain);
  // Each control is measured whole: not half scrolled under a dialog's footer, nor against a window that lies beneath.
  const others = [...document.querySelectorAll(".tercet-window")].filter((window) => !window.contains(root));
  const footers = [...root.querySelectorAll(".submit, .form-footer")];
  for (const window of others) window.style.visibility = "hidden";
  for (const footer of footers) footer.style.position = "static";
  for (const look of ["light", "dark", "bare"]) {
    for (const [element, classes] of themed) {
      element.className = classes.replace(/theme-\w+/, look === "dark" ? "theme-dark" : "theme-light");
    }
    host.sheet.disabled = look === "bare";
    // The dark theme changes colours alone.
    const runOnly = look === "dark" ? ["color-contrast", "link-in-text-block"] : tags;
    const { violations } = await globalThis.axe.run(root, { runOnly, resultTypes: ["violations"] });
    found.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${look}, ${id}: ${html.slice(0, 160)}`)),
    );
  }
  plain.remove();
  host.sheet.disabled = false;
  for (const [element, classes] of themed) element.className = classes;
  for (const fold of folded) fold.open = false;
  for (const window of others) window.style.visibility = "";
  for (const footer of footers) footer.style.position = "";
  return found;
}

/** In the page: what spills out of a copy of `root` whose text is 40% longer, and which controls are under 24 px. */
function misfits(root) {
  const body = root.matches(".tercet") ? root : root.querySelector(".tercet");
  const frame = document.createElement("div");
  const width = root.closest("tercet-card") ? 240 : body.offsetWidth;
  frame.style.cssText = `position: fixed; top: 0; left: 0; width: ${width}px`;
  const copy = frame.appendChild(body.cloneNode(true));
  for (const fold of copy.querySelectorAll("details")) fold.open = true;
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    texts.currentNode.data = texts.currentNode.data.replace(
      /\p{L}{2,}/gu,
      (word) => word + word.slice(0, Math.round(word.length * 0.4)),
    );
  }
  document.body.append(frame);
  const host = document.querySelector("link#table-style");
  const found = [];
  for (const bare of [false, true]) {
    host.sheet.disabled = bare;
    for (const element of copy.querySelectorAll(":not(.unseen, svg *, option)")) {
      const box = element.getBoundingClientRect();
      if (!box.width || element.closest(".unseen") || getComputedStyle(element.parentElement).overflow === "hidden")
        continue;
      const target = (element.matches("[type=checkbox], [type=radio]") && element.closest("label")) || element;
      const { width: across, height } = target.getBoundingClientRect();
      const tiny = element.matches("button, input, select, summary") && Math.min(across, height) < 23.9;
      if (tiny || box.right > width + 1 || box.left < -1)
        found.push(`${tiny ? "tiny" : "spills"}: ${element.outerHTML.slice(0, 160)}`);
    }
  }
  host.sheet.disabled = false;
  frame.remove();
  const outer = root.closest(".tercet-window")?.getBoundingClientRect();
  if (outer && (outer.bottom > innerHeight + 1 || outer.right > innerWidth + 1))
    found.push("its window is off the screen");
  return found;
}

/** Plays with every click and tick made another way. `replace` is given a locator's methods, and gives others. */
async function playWith(browser, replace, play) {
  const page = await browser.newPage();
  const locators = Object.getPrototypeOf(page.locator("body"));
  await page.close();
  const replacements = replace(locators);
  const originals = Object.fromEntries(Object.keys(replacements).map((name) => [name, locators[name]]));
  Object.assign(locators, replacements);
  try {
    await play();
  } finally {
    Object.assign(locators, originals);
  }
}

const ticking = (activate) => ({
  click: activate,
  async check() {
    if (!(await this.isChecked())) await activate.call(this);
  },
  async uncheck() {
    if (await this.isChecked()) await activate.call(this);
  },
});

/** In the page: the key that takes the focus towards this control, or nothing once it is there. */
function keyTowards(control) {
  const focused = document.activeElement;
  if (focused === control) return undefined;
  const isBehind = (element) => focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING;
  // A group of radio buttons is one tab stop, at the one that is checked, with arrows inside it.
  const named = control.type === "radio" ? [...document.getElementsByName(control.name)] : [];
  const group = named.filter(({ type, form }) => type === "radio" && form === control.form);
  if (group.includes(focused)) return isBehind(control) ? "ArrowUp" : "ArrowDown";
  return isBehind(group.find(({ checked }) => checked) ?? control) ? "Shift+Tab" : "Tab";
}

/** Moves the focus to a control by key presses alone, from wherever it is. Gives the control. */
async function tabTo(locator) {
  await locator.waitFor();
  await tableOf(locator.page()).settle();
  const control = await locator.evaluateHandle((element) => element.closest("label")?.control ?? element);
  for (let presses = 0; presses < MOST_KEY_PRESSES; presses++) {
    const key = await control.evaluate(keyTowards);
    if (!key) return control;
    await locator.page().keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${locator}`);
}

async function byKeyboard() {
  const control = await tabTo(this);
  const ticks = await control.evaluate(({ type }) => /checkbox|radio/.test(type));
  await this.page().keyboard.press(ticks ? "Space" : "Enter");
}

/** Fields, too, are reached with Tab before they are filled in. */
function afterTabbing(original) {
  return async function (...args) {
    await tabTo(this);
    return original.apply(this, args);
  };
}

const keyboard = ({ fill, selectOption }) => ({
  ...ticking(byKeyboard),
  fill: afterTabbing(fill),
  selectOption: afterTabbing(selectOption),
});

const touch = () => ticking(byTouch);

function byTouch() {
  return this.tap();
}

for (const name of GALLERIES) {
  test(`${name}: every state is reached by touch, passes axe, and fits a small screen`, async ({ table, browser }) => {
    test.slow();
    const look = async (state, root) => {
      if (!(await root.page().evaluate(() => "axe" in globalThis))) await root.page().addScriptTag({ path: AXE });
      expect.soft(await root.evaluate(misfits), state).toEqual([]);
      expect.soft(await root.evaluate(violations), state).toEqual([]);
    };
    await playWith(browser, touch, () => playGallery(name, table, { ...SMALL_SCREEN, hasTouch: true }, look));
  });

  // A key press is a round trip, so the two longest galleries wait for npm run test:all.
  const tag = ["task", "doubles"].includes(name) ? "@long" : [];
  test(`${name}: every state is reached by keyboard`, { tag }, async ({ table, browser }) => {
    const look = (_, root) => expect(root).toBeVisible();
    await playWith(browser, keyboard, () => playGallery(name, table, SMALL_SCREEN, look));
  });
}

test("focus stays put when a card redraws, and moves to the next step when its button goes", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await attempt(page, WREN, "Assault", "Take the knife", "Get cut");
  const knife = await roll(table, page, [3, 1, 5]);
  await button(knife, "Die showing 5").focus();
  for (const key of ["Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(outcome(knife, "Take the knife")).toContainText("Partial success");
  await table.settle();
  await expect(outcome(knife, "Take the knife").locator("button.slot")).toBeFocused();
  await press(card(gm), "Best dice in order");
  await table.settle();
  await expect(outcome(knife, "Take the knife").locator("button.slot")).toBeFocused();
  await button(knife, "Confirm").press("Enter");
  await expect(button(knife, /^Apply to/)).toBeFocused();
});

test("a result is announced once, however many copies of its card there are", async ({ table }) => {
  const [gm, page] = [await table.join("gm"), await table.join("player1")];
  await gm.evaluate(() => {
    globalThis.heard = [];
    const region = document.querySelector(".tercet-announcer[role=status]");
    new MutationObserver(() => globalThis.heard.push(region.textContent)).observe(region, { childList: true });
  });
  await attempt(page, WREN, "Grasp", "Lift the key");
  const key = await roll(table, page, [6]);
  await press(gm.locator("#chat"), "Pop out message");
  await press(key, "Best dice in order", "Confirm");
  await table.settle();
  expect(await gm.evaluate(() => globalThis.heard)).toEqual([`${WREN}: Rolled 6`, `${WREN}: Lift the key: Success`]);
});

test("nothing moves for a user who asks for reduced motion", async ({ table }) => {
  const moving = async (reducedMotion) => {
    const page = await table.join("player1", { reducedMotion });
    await attempt(page, WREN, "Grasp", "Lift the key");
    await roll(table, page, [6]);
    return page
      .locator(".tercet *")
      .evaluateAll(
        (all) =>
          all
            .map((element) => getComputedStyle(element))
            .filter((style) => style.transitionDuration !== "0s" || style.animationName !== "none").length,
      );
  };
  expect(await moving("no-preference")).toBeGreaterThan(0);
  expect(await moving("reduce")).toBe(0);
});

for (const game of GAMES) {
  test(`S34 ${game.name}: Shift rolls what the dialog would have shown, which holds no one-off bonus`, async ({
    table,
  }) => {
    const gm = await table.join("gm");
    const sheet = await game.open(gm, game.one);
    await game.showBonus(gm);
    await dialog(gm).getByLabel("Other dice", { exact: true }).fill("2");
    await submit(gm);
    await table.reload(gm);
    await openSheet(gm, game.one);
    const factsOfNext = async (roll) => {
      await table.dice(gm, game.faces);
      await roll();
      const id = await newestId(table, gm);
      return gm.evaluate((id) => globalThis.game.messages.get(id).toObject().system, id);
    };
    const shifted = await factsOfNext(() => button(sheet, game.rating).click({ modifiers: ["Shift"] }));
    await expect(dialog(gm)).toHaveCount(0);
    await press(sheet, game.rating);
    await game.showBonus(gm);
    await expect(dialog(gm).getByLabel("Other dice", { exact: true })).toHaveValue("0");
    expect(await factsOfNext(() => submit(gm))).toEqual(shifted);
  });
}
