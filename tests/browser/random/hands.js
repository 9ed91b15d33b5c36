// Clicks with a purpose. A random game hides its pages to spare their layout, so Playwright's own clicks cannot be used.
import { DIALOG } from "../support/play.js";

export const SUBMIT = `${DIALOG} [type=submit]`;

/** The key and the text of each control that can be used, of those that match. */
export const offered = (page, selector) =>
  page.evaluate(
    (selector) =>
      [...document.querySelectorAll(selector)]
        .filter((control) => !control.matches(":disabled, [aria-disabled]"))
        .map(({ dataset, textContent }) => ({ key: dataset.key, text: textContent.trim() })),
    selector,
  );

/** Clicks the first control that matches, and has this text if one is given. Gives whether there was one. */
export const click = (page, selector, text) =>
  page.evaluate(
    ([selector, text]) => {
      const fits = (control) => !control.ariaDisabled && (!text || control.textContent.trim() === text);
      const control = [...document.querySelectorAll(selector)].find(fits);
      control?.click();
      return !!control;
    },
    [selector, text],
  );

/** Gives a value to each of these controls that the open dialog has. */
export const fill = (page, values) =>
  page.evaluate(
    ([DIALOG, values]) => {
      for (const [name, value] of Object.entries(values)) {
        const control = document.querySelector(`${DIALOG} [name="${name}"]`);
        if (!control) continue;
        control.value = value;
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      }
    },
    [DIALOG, values],
  );

/** Opens an actor's sheet, and gives the selector of its window. */
export const showSheet = (page, uuid) =>
  page.evaluate(async (uuid) => `[id="${(await fromUuidSync(uuid).sheet.render({ force: true })).id}"]`, uuid);

/** The UUIDs of this user's actors of some types, those of unlinked tokens included. */
export const ownedOn = (page, types) =>
  page.evaluate((types) => {
    const actors = new Set([
      ...game.actors,
      ...game.scenes.current.tokens.contents.flatMap(({ actor }) => actor ?? []),
    ]);
    return [...actors].filter(({ isOwner, type }) => isOwner && types.includes(type)).map(({ uuid }) => uuid);
  }, types);

/** Changes an actor, as an edit by hand or a macro does. */
export const edit = (page, uuid, changes) =>
  page.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid)?.update(changes)), [uuid, changes]);
