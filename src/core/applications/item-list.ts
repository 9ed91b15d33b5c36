/** What can be done to an Item from its row on an actor's sheet: by its buttons, or by the same entries in a menu. */
import { menuEntry } from "../../foundry/context-menu";
import { openSheet } from "../../foundry/documents";
import { report } from "../../foundry/errors";
import { enriched } from "../../foundry/rich-text";
import { isGM } from "../../foundry/system";
import { sendToChat } from "../chat/item-message";
import { LootCard } from "../chat/loot-card";
import { BaseItemModel } from "../data/item";
import { ruleInWords } from "../data/item-rule";
import { askToGive } from "../giving/asking";
import { ruleSetNamed } from "../rule-sets";
import { askToDelete } from "./question-dialog";

/** The Items of the same list, in order. */
const listOf = ({ actor, type }: Item): Item[] =>
  (actor ? BaseItemModel.ownedBy(actor) : []).map(({ parent }) => parent).filter((item) => item.type === type);

const canMove = (item: Item, by: number): boolean => !!listOf(item)[listOf(item).indexOf(item) + by];

/** Does by a click what dragging a row does. */
async function move(item: Item, by: number): Promise<void> {
  const items = listOf(item);
  const from = items.indexOf(item);
  items.splice(from, 1);
  items.splice(Math.max(0, from + by), 0, item);
  const updates = items.map(({ id }, index) => ({ _id: id, sort: (index + 1) * CONST.SORT_INTEGER_DENSITY }));
  await item.actor?.updateEmbeddedDocuments("Item", updates);
}

interface ItemCommand {
  icon: string;
  isOffered(item: Item, isEditable: boolean): boolean;
  run(item: Item): unknown;
}

const ITEM_COMMANDS = {
  open: { icon: "fa-pen-to-square", isOffered: () => true, run: (item) => openSheet(item) },
  send: { icon: "fa-comment", isOffered: () => true, run: sendToChat },
  give: { icon: "fa-hand-holding", isOffered: (_item, edits) => edits, run: askToGive },
  loot: { icon: "fa-sack", isOffered: (_item, edits) => edits && isGM(), run: LootCard.post },
  up: { icon: "fa-arrow-up", isOffered: (item, edits) => edits && canMove(item, -1), run: (item) => move(item, -1) },
  down: { icon: "fa-arrow-down", isOffered: (item, edits) => edits && canMove(item, 1), run: (item) => move(item, 1) },
  remove: { icon: "fa-trash", isOffered: (_item, edits) => edits, run: askToDelete },
} satisfies Record<string, ItemCommand>;

const commands: [string, ItemCommand][] = Object.entries(ITEM_COMMANDS);

const labelKey = (name: string) => `TERCET.itemRow.${name}`;

export function runItemCommand(item: Item | undefined, name: string | undefined): unknown {
  const [, command] = commands.find(([each]) => each === name) ?? [];
  return item && command?.run(item);
}

export function itemMenuEntries(sheet: { actor: Actor; isEditable: boolean }): object[] {
  const itemOf = ({ dataset }: HTMLElement) => sheet.actor.items.get(dataset.itemId ?? "");
  return commands.map(([name, { icon, isOffered }]) =>
    menuEntry({
      label: labelKey(name),
      icon,
      isVisible(row) {
        const item = itemOf(row);
        return !!item && isOffered(item, sheet.isEditable);
      },
      onClick: (row) => void Promise.resolve(runItemCommand(itemOf(row), name)).catch(report),
    }),
  );
}

async function unfoldedContext({ parent: item, description, rule, metadata }: BaseItemModel, isEditable: boolean) {
  const offered = commands.filter(([, { isOffered }]) => isOffered(item, isEditable));
  return {
    html: await enriched(description, item),
    rule: ruleInWords(rule, ruleSetNamed(metadata.ruleSet).itemRules),
    commands: offered.map(([name]) => ({ name, label: game.i18n.localize(labelKey(name)) })),
  };
}

/** For `core/applications/item-row`, by each Item's id. Only an `unfolded` row has its description enriched. */
export async function itemRowsContext(actor: Actor, unfolded: Set<string>, isEditable: boolean) {
  const rows: Record<string, object> = {};
  for (const item of BaseItemModel.ownedBy(actor)) {
    const { id, name, parent, usesLeft } = item;
    rows[id] = {
      id,
      name,
      usesLeft,
      img: parent.img,
      unfolded: unfolded.has(id) && (await unfoldedContext(item, isEditable)),
    };
  }
  return rows;
}
