import { purchaseLog } from "../kit/ledger/purchases";
import { type ActorKind, boxes } from "../kit/sheet/actor-sheet";
import { itemList } from "../kit/sheet/item";
import { isGM } from "../platform/system";
import { task } from "../rules";
import { advance, offersView } from "./advancement";
import { Character, Hero, SOAKING } from "./character";
import { openDialog } from "./dialog/dialog";
import { TRAITS } from "./trait";

function view(character: Character, editing: boolean) {
  const { parent } = character;
  const core = character.counter("core");
  const lists = Object.keys(TRAITS).map((type) => itemList(parent, type));
  const stats = character.scores.map((score) => ({
    ...score,
    stored: foundry.utils.getProperty(parent._source, `system.stats.${score.key}`) ?? 0,
    mostHurt: character.counter(`hurt_${score.key}`).max,
    soaks: SOAKING.some((key) => key === score.key),
  }));
  const common = { core, stats, gm: isGM() };
  if (!(character instanceof Hero)) return { ...common, lists: lists.filter(({ items }) => editing || items.length) };
  return {
    ...common,
    lists,
    plot: character.counter("plot"),
    chips: boxes(character.counter("chips").value, task.POWER_CHIPS),
    offers: offersView(character),
    purchases: purchaseLog(character),
  };
}

export const extraKind: ActorKind<Character> = {
  Model: Character,
  template: "task/extra",
  size: { width: 480, height: 560 },
  bars: ["core"],
  linked: false,
  view,
  roll: ({ parent }, pick, event) => openDialog({ actor: parent, pick, event }),
  actions: {
    advance,
    revive: (character) =>
      character.save({ dead: false }, ...character.marks("down").map(({ key }) => character.clearing(key))),
    die: (character) => character.save({ dead: true }),
  },
};

export const heroKind: ActorKind<Character> = {
  ...extraKind,
  Model: Hero,
  template: "task/sheet",
  size: { width: 740, height: 680 },
  bars: ["core", "plot", "chips"],
  linked: true,
};
