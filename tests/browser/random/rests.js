// A rest or a new episode, mostly over a connection that fails. It must restore each character once.
import { control } from "../support/play.js";
import { expect } from "../support/table.js";
import { actorsOn, countersOf } from "./checks.js";
import { cutShort } from "./cuts.js";
import { click, edit, fill, ownedOn, showSheet, SUBMIT } from "./hands.js";

const FINISH = "Finish it";

const sum = (numbers) => numbers.reduce((total, n) => total + n, 0);
const isHurt = ([name]) => name.startsWith("hurt_");
const isRefilled = ([, { start }]) => start > 0;

/** The counters that a rest may touch. An episode heals one point of any one Stat, so those are added up. */
function stateOf({ counters }) {
  const all = Object.entries(counters);
  return {
    ...Object.fromEntries(all.filter((each) => !isHurt(each))),
    hurt: sum(all.filter(isHurt).map(([, n]) => n)),
  };
}

const mapEntries = (entries, value) => Object.fromEntries(entries.map((entry) => [entry[0], value(...entry)]));

/** For each: what wears a character down enough that twice shows, and where once leaves them. */
const RESTS = {
  action: {
    types: ["actionCharacter"],
    button: "New episode",
    worn: () => ({ "system.stress.value": 4 }),
    restored: ({ counters }) => mapEntries(Object.entries(counters), (name, n) => (name === "edge" ? n : 0)),
  },
  task: {
    types: ["taskCharacter", "taskExtra"],
    button: "New episode",
    worn: ({ type }) => ({ "system.core.value": 1, ...(type === "taskCharacter" && { "system.plot.value": 18 }) }),
    restored(actor) {
      const { plot, hurt } = stateOf(actor);
      if (actor.system.dead) return {};
      const hero = actor.type === "taskCharacter" && { chips: 3, plot: Math.min(24, plot + 1) };
      return { core: actor.system.coreDice, hurt: Math.max(0, hurt - 1), ...hero };
    },
  },
  doubles: {
    types: ["doublesCharacter", "doublesExtra"],
    button: "Rest",
    worn: () => ({ "system.health.value": 1 }),
    restored: (actor, length) =>
      mapEntries(Object.entries(countersOf(actor)).filter(isRefilled), (name, { max }) =>
        length === "long" ? max : Math.min(max, actor.counters[name] + Math.ceil(max / 2)),
      ),
  },
};

/** Who rests, and how their dialog is opened: from the GM's Party window, or in Doubles also from a sheet. */
async function chooseOccasion(play, ruleSet, everyone) {
  const { gm, table } = play;
  if (ruleSet === "doubles" && play.any([true, false])) {
    const uuid = play.any(everyone);
    return { resting: [uuid], open: async () => click(gm, `${await showSheet(gm, uuid)} ${control("rest")}`) };
  }
  async function open() {
    await click(gm, `#chat .toolbar ${control("openParty")}`);
    await table.settle();
    return click(gm, `#tercet-party ${control("partyButton")}[data-rule-set=${ruleSet}]`, RESTS[ruleSet].button);
  }
  const played = await gm.evaluate((all) => all.filter((uuid) => fromUuidSync(uuid).hasPlayerOwner), everyone);
  return { resting: ruleSet === "doubles" ? played : everyone, open };
}

/** @param {import("./game.js").RandomGame} play */
export async function rest(play) {
  const { gm, table } = play;
  await play.sitDown(gm);
  const ruleSet = play.any(["action", "task", "task", "doubles", "doubles", "doubles"]);
  const length = play.any(["short", "short", "long"]);
  const { types, worn, restored } = RESTS[ruleSet];
  const everyone = await ownedOn(gm, types);
  if (!everyone.length) return false;
  const { resting, open } = await chooseOccasion(play, ruleSet, everyone);
  async function openDialog() {
    play.note(`rest ${ruleSet} open`);
    expect(await open(), "a button for the rest").toBe(true);
    await table.settle();
    await fill(gm, { length });
  }

  await openDialog();
  // Some earlier turn may have left a rest half done.
  if (await click(gm, SUBMIT, FINISH)) {
    await table.settle();
    await openDialog();
  }
  // They are worn down with the dialog open, so it must not go by what it saw on opening.
  const fresh = await actorsOn(gm);
  for (const uuid of everyone) {
    // Setting a token to the Health that it already shows would write nothing, and leave it following its actor.
    if (ruleSet === "doubles" && uuid.startsWith("Scene")) await edit(gm, uuid, { "system.health.value": 2 });
    await edit(gm, uuid, worn(fresh[uuid]));
  }
  await table.settle();

  const before = await actorsOn(gm);
  const due = (uuid) => ({ ...stateOf(before[uuid]), ...(resting.includes(uuid) && restored(before[uuid], length)) });
  if (await cutShort(play, gm, play.anyCut(resting.length), () => click(gm, SUBMIT))) {
    if (play.any([true, false, false, false])) await play.reload(gm);
    play.note(`rest ${ruleSet} again`);
    // With the dialog gone, the GM looks at the sheets, and opens it again only if someone has been left out.
    const now = await actorsOn(gm);
    const isLeft = (uuid) => Object.entries(due(uuid)).some(([name, n]) => stateOf(now[uuid])[name] !== n);
    if (!(await click(gm, SUBMIT)) && resting.some(isLeft)) {
      await openDialog();
      await click(gm, SUBMIT);
    }
    await table.settle();
  }

  const after = await actorsOn(gm);
  // A token follows its actor in whatever has not been set on the token itself, as its Health has just been.
  const follows = (uuid) => uuid.startsWith("Scene") && !resting.includes(uuid);
  for (const uuid of everyone) {
    const expected = follows(uuid) ? { health: before[uuid].counters.health } : due(uuid);
    expect(stateOf(after[uuid]), `${before[uuid].name} (${uuid}), after one ${ruleSet} rest`).toMatchObject(expected);
  }
  return true;
}
