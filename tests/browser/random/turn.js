/**
 * One user's turn: use one control on a card, a sheet or the toolbar, and go through any dialog that is open. It runs
 * in the page, with no round trip for each click, so it can use nothing from outside itself.
 *
 * @param {object} turn
 * @param {number[]} turn.seed Four 32-bit words. They also decide the dice and the ids of new documents.
 * @param {string} turn.ruleSet The one that the table is mostly playing at the moment.
 * @param {Record<string, number>} turn.tried How often each kind of control has been used. Rare ones are favoured.
 * @param {boolean} turn.byHand Whether edits that no card can undo are allowed.
 * @param {string} [turn.only] A selector for the one card, or the one button, to go for.
 * @param {boolean} [turn.leavesOpen] Whether a dialog is only filled in, and not submitted.
 * @param {{ ACTION_ATTRIBUTE: string, DIALOG: string }} turn.markup As in support/play.js.
 * @returns {Promise<string[]>} The kind of each control that was used.
 */
export async function takeTurn({ seed, ruleSet, tried, byHand, only, leavesOpen, markup }) {
  const { ACTION_ATTRIBUTE, DIALOG } = markup;
  const doing = (action) => `[${ACTION_ATTRIBUTE}=${action}]`;
  let [a, b, c, d] = seed;
  // The generator sfc32.
  const random = () => {
    const sum = (a + b + d++) | 0;
    [a, b, c] = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + sum) | 0];
    return (sum >>> 0) / 2 ** 32;
  };
  Math.random = CONFIG.Dice.randomUniform = random;
  const chance = (p) => random() < p;
  const any = (list) => list[Math.floor(random() * list.length)];
  const weighted = (list, weigh) => {
    const weights = list.map(weigh);
    let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
    return list.find((_, index) => (left -= weights[index]) < 0);
  };

  const WORDS = ["Take the knife", "Leap the gap", "Get cut", "O'Neil, Jr. <b>[[1d6]]</b>", "鍵を開ける 🎲"];
  const BAD = ["", " ", "abc", "2.5", "1e9", "-1", "201", "7 7", "-", "__proto__", "x".repeat(201), "x".repeat(5001)];
  const UNDOABLE =
    /^sheet .*(roll|comedy|drama|easeStress|attack|guard|shop|advance|refund|finishPurchase|openMember)$/;
  const DANGERS = [
    "[name=aim][value=attack]",
    "[name=kind][value=contest]",
    "[name=attack]:not([value=none])",
    "input[name=rival][value^=Actor]",
    '[name$=".harms"]:not(:checked)',
    ...(chance(0.3) ? [doing("addDeed")] : []),
  ];
  const PENDING = `:is(.primary, .brass, ${doing("undefended")}, ${doing("defend")}):not([aria-disabled])`;
  const CONTROLS = `[${ACTION_ATTRIBUTE}]:not(.window-header *), .tercet-turn button, :is(input, select, textarea)[name]`;

  const all = (selector, scope = document) => [...scope.querySelectorAll(selector)];
  const used = [];
  const drawn = () => new Promise((resolve) => setTimeout(resolve));
  const ruleSetOf = (control) =>
    ["action", "task", "doubles"].find((id) => control.closest(`.tercet.${id}`) || control.dataset.key === id);

  function kindOf(control) {
    if (control.closest(".tercet-turn")) return "tracker all act";
    const message = game.messages.get(control.closest("tercet-card")?.dataset.card);
    const place = control.closest(DIALOG) ? "dialog" : control.closest(".tercet.sheet") ? "sheet" : "window";
    const what = control.getAttribute(ACTION_ATTRIBUTE) ?? control.name.replace(/\.(\d+|\w{16})\b/g, "");
    if (control.closest(".toolbar")) return `toolbar ${ruleSetOf(control) ?? "all"} ${what}`;
    return message ? `card ${message.type} ${what}` : `${place} ${ruleSetOf(control) ?? "all"} ${what}`;
  }

  const controlsIn = (scope) =>
    (scope.matches(CONTROLS) ? [scope] : all(CONTROLS, scope))
      .filter((control) => !control.matches(":disabled, [aria-disabled], [aria-busy], [readonly], [hidden] *"))
      .map((control) => ({ control, kind: kindOf(control) }))
      .filter(
        ({ kind }) =>
          byHand || (kind.startsWith("sheet") ? UNDOABLE.test(kind) : !/ (partyButton|deleteAnswer)$/.test(kind)),
      );

  /** First a kind of control, then one of that kind, so that a sheet's forty boxes do not crowd out the rest. */
  function choose(controls, favour = () => 1) {
    const kinds = [...Map.groupBy(controls, ({ kind }) => kind).values()];
    return any(weighted(kinds, ([first]) => favour(first) / (2 + (tried[first.kind] ?? 0)) ** 0.5) ?? []);
  }

  function textFor({ name, dataset: { min, max } }) {
    if (chance(0.06)) return any(BAD);
    if (name === "faces") return chance(0.5) ? "" : any(["6 6", "3,3,6", "1116", "5 5 6 6 2"]);
    if (min === undefined) return any(WORDS);
    const n = chance(0.03) ? Number(any([min, max])) : any([-1, 0, 1, 1, 2, 2, 3, 4, 5]);
    return String(Math.min(Math.max(n, Number(min)), Number(max)));
  }

  async function use({ control, kind }) {
    used.push(kind);
    const fold = control.closest("details");
    if (fold) fold.open = true;
    if (control.matches(`[${ACTION_ATTRIBUTE}], button, [type=checkbox], [type=radio]`)) {
      control.dispatchEvent(
        new MouseEvent("click", { bubbles: true, cancelable: true, shiftKey: !leavesOpen && chance(0.1) }),
      );
    } else {
      control.value = control.options ? (any([...control.options])?.value ?? "") : textFor(control);
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    }
    await drawn();
  }

  const appOf = (element) => [...foundry.applications.instances.values()].find((app) => app.element?.contains(element));
  const close = (element) => appOf(element)?.close({ animate: false });
  const isNoDialog = (window) => !window.matches(DIALOG) && !window.querySelector(DIALOG);
  const openDialog = () => all(DIALOG).findLast((form) => !form.querySelector("[type=submit][aria-busy]"));

  /** What most people would fill in: names, and a rival. */
  const isWanting = ({ control, kind }) =>
    (/ (drafts\.name|label|name|text|price)$/.test(kind) && !control.value) ||
    (control.name === "rival" && (control.options ? !control.value : !control.form.elements.rival.value));

  async function fillIn(form) {
    const wanting = () => choose(controlsIn(form).filter(isWanting));
    // Left to chance, few rolls would have anything to apply.
    for (const selector of chance(0.45) ? DANGERS : []) {
      const control = any(all(selector, form));
      if (control) await use({ control, kind: kindOf(control) });
    }
    for (let edits = any([1, 1, 2, 3, 4]); edits > 0; edits--) {
      const choice = wanting() ?? choose(controlsIn(form));
      if (choice && form.isConnected) await use(choice);
    }
    for (let edits = 0; edits < 4 && form.isConnected && wanting() && chance(0.95); edits++) await use(wanting());
    // A dialog that is left open goes stale while the others play on.
    if (!form.isConnected || leavesOpen || chance(0.1)) return;
    if (chance(0.95)) await use({ control: form.querySelector("[type=submit]"), kind: "dialog all submit" });
    if (form.isConnected && !form.querySelector("[aria-busy]") && chance(0.7)) await close(form);
  }

  async function openSheet() {
    const actors = [...game.actors, ...game.scenes.current.tokens.map(({ actor }) => actor ?? [])].flat();
    const mine = actors.filter((actor) => actor.isOwner && actor.type.startsWith(ruleSet));
    await any(mine)?.sheet.render({ force: true });
  }

  /** Where this user looks for something to click. */
  async function somewhere() {
    const cards = all("#chat tercet-card:not([hidden])");
    const pending = all(`#chat tercet-card ${PENDING}`);
    const weights = {
      recent: cards.length ? 10 : 0,
      old: cards.length ? 2 : 0,
      pending: pending.length ? 6 : 0,
      sheet: 5,
      bar: 2,
    };
    const place = weighted(Object.keys(weights), (each) => weights[each]);
    if (place === "sheet" && !document.querySelector(`.tercet.sheet.${ruleSet}`)) await openSheet();
    return {
      recent: cards.slice(-5),
      old: [any(cards)],
      pending,
      sheet: all(".tercet-window:has(.tercet.sheet)"),
      bar: all("#chat .tercet.toolbar, .tercet-window:not(:has(.tercet.sheet))").filter(isNoDialog),
    }[place];
  }

  // Layout and painting would be most of a step's cost, and nothing here looks at pixels.
  document.body.style.display = "none";
  ui.notifications.clear();
  for (const window of all(".application:has(> .window-header)").filter(isNoDialog)) {
    if (!window.querySelector(".tercet") || (!only && chance(0.3))) await close(window);
  }
  while (only && openDialog()) await close(openDialog());
  if (!openDialog()) {
    const favour = ({ control }) =>
      (ruleSetOf(control) === ruleSet ? 4 : 1) *
      (control.matches(`${PENDING}, ${doing("roll")}, ${doing("quickRoll")}`) ? 5 : 1);
    // These change nothing, and are often all that someone else's card offers.
    const isIdle = ({ kind }) =>
      / (rule|openRecap|newCharacter|show|openWaiting|openActor|openMember)$/.test(kind) && chance(0.9);
    const controls = (only ? all(only) : await somewhere()).flatMap(controlsIn).filter((each) => !isIdle(each));
    const choice = choose(controls, favour);
    if (choice) await use(choice);
  }
  const form = openDialog();
  if (form) await fillIn(form);
  return used;
}
